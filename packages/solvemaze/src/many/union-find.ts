/** Disjoint groups of the numbers below `size`. */
export class UnionFind {
  private readonly parent: Int32Array;

  constructor(size: number) {
    this.parent = new Int32Array(size);
    for (let item = 0; item < size; item++) this.parent[item] = item;
  }

  /** The one member that stands for the item's group. */
  find(item: number): number {
    const { parent } = this;
    let at = item;
    while (parent[at] !== at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  }

  /** Joins two groups. Returns false if they were one already. */
  join(a: number, b: number): boolean {
    const rootA = this.find(a);
    const rootB = this.find(b);
    this.parent[rootA] = rootB;
    return rootA !== rootB;
  }

  groups(): number[][] {
    const groups = new Map<number, number[]>();
    for (let item = 0; item < this.parent.length; item++) {
      const group = groups.get(this.find(item));
      if (group) group.push(item);
      else groups.set(this.find(item), [item]);
    }
    return [...groups.values()];
  }
}
