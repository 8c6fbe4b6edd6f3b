/** FNV-1a. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}

/**
 * Where each id stands in a list; the last place, if it repeats. With a million ids a Map spends most of a score's
 * time on cache misses, as it visits each string that it passes. This visits only the one that matches.
 */
export class IdPositions {
  /** Pairs of a hash and a position plus one, so that 0 means empty. */
  private readonly slots: Int32Array;
  size = 0;

  constructor(private readonly ids: readonly string[]) {
    this.slots = new Int32Array(4 * 2 ** Math.ceil(Math.log2(ids.length + 1)));
    for (let position = 0; position < ids.length; position++) {
      const hash = hashOf(ids[position]!);
      const slot = this.slotOf(ids[position]!, hash);
      if (this.slots[slot + 1] === 0) this.size++;
      this.slots[slot] = hash;
      this.slots[slot + 1] = position + 1;
    }
  }

  private slotOf(id: string, hash: number): number {
    const { slots, ids } = this;
    const wrap = slots.length - 1;
    let slot = (hash << 1) & wrap;
    while (slots[slot + 1] !== 0 && (slots[slot] !== hash || ids[slots[slot + 1]! - 1] !== id))
      slot = (slot + 2) & wrap;
    return slot;
  }

  get(id: string): number | undefined {
    const stored = this.slots[this.slotOf(id, hashOf(id)) + 1]!;
    return stored === 0 ? undefined : stored - 1;
  }

  has(id: string): boolean {
    return this.get(id) !== undefined;
  }
}
