import { UsageError } from "@stancebench/core/errors";
import { describeSize } from "@stancebench/formats/limits";

const MAX_JSON_BYTES = 2 ** 20;

/** Stops reading at the limit. An empty body stands for `{}`. */
export async function readJson({ body }: Request): Promise<unknown> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling the body would reset the connection before the client had read the refusal.
  const reader = body?.getReader();
  for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    size += chunk.value.length;
    if (size > MAX_JSON_BYTES) throw new UsageError(`A JSON body can have at most ${describeSize(MAX_JSON_BYTES)}.`);
    chunks.push(chunk.value);
  }
  try {
    return JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)).trim() || "{}");
  } catch (error) {
    throw new UsageError(`The body is not JSON. ${(error as Error).message}.`);
  }
}
