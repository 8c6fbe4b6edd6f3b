import { closeSync, openSync, readSync, statSync } from "node:fs";
import { Readable } from "node:stream";
import { fromRandomAccessReaderPromise, RandomAccessReader, type ZipFile } from "yauzl";

const PIECE_BYTES = 2 ** 20;

/** yauzl's own file reader ends the process, from a callback, when a damaged zip names an offset past 2⁵³. */
class PieceReader extends RandomAccessReader {
  constructor(private readonly path: string) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.#pieces(start, end), { objectMode: false });
  }

  *#pieces(start: number, end: number): Generator<Buffer> {
    if (!(start >= 0 && end > start && end <= statSync(this.path).size)) throw new Error("it points past its own end");
    for (let at = start; at < end; at += PIECE_BYTES) {
      const piece = Buffer.alloc(Math.min(PIECE_BYTES, end - at));
      const descriptor = openSync(this.path, "r");
      try {
        readSync(descriptor, piece, 0, piece.length, at);
      } finally {
        closeSync(descriptor);
      }
      yield piece;
    }
  }
}

/** Reads a zip from disk piece by piece. It holds no file open between reads, so it needs no closing. */
export function openZip(path: string): Promise<ZipFile> {
  return fromRandomAccessReaderPromise(new PieceReader(path), statSync(path).size, { autoClose: false });
}
