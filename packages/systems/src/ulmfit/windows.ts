import type { Direction } from "@stancebench/nn/recurrent/layers";

/** A stretch of each stream, packed, in both directions, with the word that follows each word. */
export interface Window extends Record<Direction | `${Direction}Next` | "starts" | "ranks", Int32Array> {
  /** 0 for a text's first window, which starts from no state, and 1 after it. */
  continues: number;
}

/** Cuts a text into `streams` equal parts, to be read side by side, `length` words of each at a time. */
export class Windows {
  readonly count: number;
  readonly #streamLength: number;

  constructor(
    private readonly text: Int32Array,
    private readonly streams: number,
    private readonly length: number,
  ) {
    this.#streamLength = Math.floor(text.length / streams);
    // A window needs two steps, for the change between them, and one word more to predict.
    this.count = Math.max(0, Math.ceil((this.#streamLength - 2) / length));
  }

  at(index: number): Window {
    const { text, streams, length } = this;
    const first = index * length;
    const steps = Math.min(length, this.#streamLength - 1 - first);
    const positions = Int32Array.from(
      { length: steps * streams },
      (_, row) => (row % streams) * this.#streamLength + first + Math.floor(row / streams),
    );
    return {
      onward: positions.map((at) => text[at]!),
      onwardNext: positions.map((at) => text[at + 1]!),
      reverse: positions.map((at) => text.at(-1 - at)!),
      reverseNext: positions.map((at) => text.at(-2 - at)!),
      starts: Int32Array.from({ length: steps + 1 }, (_, step) => step * streams),
      ranks: positions.map((_, row) => row % streams),
      continues: Math.min(index, 1),
    };
  }
}
