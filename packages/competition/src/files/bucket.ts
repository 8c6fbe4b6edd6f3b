import { Readable } from "node:stream";
import { UsageError } from "@stancebench/core/errors";
import { Client } from "minio";
import type { FileStore } from "./store";

/** About as much of a file as is in memory at once. S3 takes 10,000 parts. */
const PART_BYTES = 16 * 2 ** 20;

function connect(location: string, env: Record<string, string | undefined>): [Client, string, string] {
  const url = URL.canParse(location) ? new URL(location) : undefined;
  const [bucket, ...folders] = url?.pathname.split("/").filter(Boolean) ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !bucket || url.username) {
    throw new UsageError("Set STANCEBENCH_STORE to a folder, or to an address like https://HOST/BUCKET with no keys.");
  }
  const { AWS_ACCESS_KEY_ID: accessKey, AWS_SECRET_ACCESS_KEY: secretKey } = env;
  if (!accessKey || !secretKey) {
    throw new UsageError("STANCEBENCH_STORE names a bucket, so set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY too.");
  }
  const client = new Client({
    endPoint: url.hostname,
    port: Number(url.port) || undefined,
    useSSL: url.protocol === "https:",
    region: env.AWS_REGION || undefined,
    accessKey,
    secretKey,
    partSize: PART_BYTES,
  });
  return [client, bucket, folders.map((folder) => `${decodeURIComponent(folder)}/`).join("")];
}

/** Any S3-compatible server, at `https://HOST/BUCKET` or `https://HOST/BUCKET/FOLDER`. */
export function bucketStore(location: string, env: Record<string, string | undefined>): FileStore {
  const [client, bucket, prefix] = connect(location, env);
  const remove = (key: string): Promise<void> => client.removeObject(bucket, prefix + key);

  /** The client would wait for ever on a stream that fails. So the stream just ends, and what arrived is removed. */
  async function write(key: string, content: AsyncIterable<Uint8Array>): Promise<void> {
    let failure: unknown;
    async function* untilFailure(): AsyncGenerator<Uint8Array> {
      try {
        yield* content;
      } catch (error) {
        failure = error;
      }
    }
    const chunks = untilFailure();
    const first = await chunks.next();
    const stream = Readable.from(chunks, { objectMode: false });
    if (!first.done) stream.unshift(first.value);
    try {
      // An upload in parts cannot be empty.
      await client.putObject(bucket, prefix + key, first.done ? "" : stream);
    } finally {
      stream.destroy();
    }
    if (!failure) return;
    await remove(key);
    throw failure;
  }

  return {
    location,
    write,
    async read(key) {
      try {
        // Its reader still gets an error that comes before the first read. Unheard, that would end the process.
        return (await client.getObject(bucket, prefix + key)).on("error", () => {});
      } catch (error) {
        if ((error as { code?: string }).code !== "NoSuchKey") throw error;
        return undefined;
      }
    },
    remove,
    async list(folder) {
      const keys: string[] = [];
      for await (const { name } of client.listObjectsV2(bucket, prefix + folder, true)) {
        keys.push(name.slice(prefix.length));
      }
      return keys;
    },
  };
}
