/** Shortest paths between the stops: the start, then the coins, then the goal. */
export interface Legs {
  /** `lengths[from][to]` is never more than the true length. `FAR` means that there is no path. */
  readonly lengths: Int32Array[];
  /** Makes the lengths along `order` exact. Returns whether they all were right already. */
  confirm(order: number[]): boolean;
  /** The directions of a confirmed leg. */
  path(from: number, to: number): Uint8Array;
}
