import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Failure } from "@stancebench/core/errors";

/** A weight file, read in pieces because it may be larger than a Buffer can be. */
export class WeightFile {
  readonly size: number;
  readonly #descriptor: number;

  constructor(readonly path: string) {
    this.#descriptor = openSync(path, "r");
    this.size = fstatSync(this.#descriptor).size;
  }

  /** The range is checked first, so a false header cannot make it allocate more than the file holds. */
  bytes(start: number, length: number): ArrayBuffer {
    if (!(length >= 0 && start >= 0 && start + length <= this.size)) throw this.damaged("it is cut short");
    const bytes = new Uint8Array(length);
    for (let done = 0; done < length; ) {
      const count = readSync(this.#descriptor, bytes, done, Math.min(length - done, 2 ** 30), start + done);
      if (count === 0) throw this.damaged("it is cut short");
      done += count;
    }
    return bytes.buffer;
  }

  uint64(start: number): number {
    return Number(new DataView(this.bytes(start, 8)).getBigUint64(0, true));
  }

  startsWith(text: string): boolean {
    return this.size >= text.length && Buffer.from(this.bytes(0, text.length)).toString("latin1") === text;
  }

  damaged(cause: string): Failure {
    if (this.startsWith("version https://git-lfs")) {
      return new Failure(`${this.path} is a Git LFS pointer, not the weights. Run \`git lfs pull\` in its folder.`);
    }
    return new Failure(`${this.path} cannot be read as weights: ${cause}. Delete it and fetch or save it again.`);
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
