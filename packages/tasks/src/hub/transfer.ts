import { createHash } from "node:crypto";

/** Asks for a file from this byte on. A server that knows no ranges sends all of it. */
export type FileRequest = (from: number) => Promise<Response>;

/** A file's bytes. A connection that breaks is taken up again, for as long as each one brings something new. */
export async function* resumed(request: FileRequest, signal?: AbortSignal): AsyncGenerator<Uint8Array> {
  for (let done = 0; ; ) {
    const before = done;
    const { status, body } = await request(done);
    let repeated = status === 206 ? 0 : done;
    try {
      for await (const chunk of body ?? []) {
        const fresh = chunk.subarray(repeated);
        repeated = Math.max(0, repeated - chunk.length);
        done += fresh.length;
        yield fresh;
      }
      return;
    } catch (error) {
      if (signal?.aborted || done === before) throw error;
    }
  }
}

/** Fails at the end if these are not the bytes that the hub described. Only a large file's etag is its SHA-256. */
export async function* verified(
  chunks: AsyncIterable<Uint8Array>,
  { etag, bytes }: { etag: string; bytes?: number },
  onChunk: (length: number, done: number) => void,
): AsyncGenerator<Uint8Array> {
  const hash = createHash("sha256");
  let done = 0;
  for await (const chunk of chunks) {
    done += chunk.length;
    onChunk(chunk.length, done);
    hash.update(chunk);
    yield chunk;
  }
  const digest = hash.digest("hex");
  if (etag.length === digest.length && etag !== digest) throw new Error("its checksum is wrong");
  if (bytes !== undefined && bytes !== done) throw new Error(`it has ${done} bytes instead of ${bytes}`);
}
