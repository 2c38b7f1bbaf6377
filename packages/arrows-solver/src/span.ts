/** The cells from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export const NO_CELLS: Span = { start: Number.POSITIVE_INFINITY, end: Number.NEGATIVE_INFINITY };

/** The shortest span that covers `span` and also `other`, moved right by `offset`. */
export function cover(span: Span, other: Span, offset = 0): Span {
  if (other === NO_CELLS) return span;
  return {
    start: Math.min(span.start, other.start + offset),
    end: Math.max(span.end, other.end + offset),
  };
}
