import { closeSync, fsyncSync, openSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { Failure } from "@stancebench/core/errors";
import * as z from "zod";
import { sizeOf } from "../graph/tensor";
import { BYTES_PER_VALUE, type FloatType, toFloat32 } from "./floats";
import { WeightFile } from "./weight-file";
import type { Weights } from "./weights";

/** An encoder's takes about 50 kB. The 100 MB that the format allows can parse into gigabytes. */
const MAX_HEADER_BYTES = 4 * 2 ** 20;
const NOT_WEIGHTS = /^(BOOL|[IU]\d+)$/;

const count = z.int().nonnegative();
const entriesSchema = z.record(
  z.string(),
  z.object({ dtype: z.string(), shape: z.array(count), data_offsets: z.tuple([count, count]) }),
);

function readHeader(file: WeightFile): { entries: z.infer<typeof entriesSchema>; dataStart: number } {
  const length = file.uint64(0);
  if (length > MAX_HEADER_BYTES) throw file.damaged("it does not start with a safetensors header of at most 4 MiB");
  const text = Buffer.from(file.bytes(8, length)).toString();
  try {
    const { __metadata__, ...entries } = JSON.parse(text);
    return { entries: entriesSchema.parse(entries), dataStart: 8 + length };
  } catch {
    throw file.damaged("its header is not a list of tensors");
  }
}

/** Every float tensor, as float32. Integer buffers such as `position_ids` are left out. */
export function readSafetensors(path: string): Weights {
  const file = new WeightFile(path);
  try {
    const { entries, dataStart } = readHeader(file);
    const weights: Weights = new Map();
    let unread = file.size - dataStart;
    for (const [name, { dtype, shape, data_offsets }] of Object.entries(entries)) {
      if (NOT_WEIGHTS.test(dtype)) continue;
      if (!Object.hasOwn(BYTES_PER_VALUE, dtype)) {
        throw new Failure(`${name} in ${path} is stored as ${dtype}. Save the model as F32, F16 or BF16.`);
      }
      const type = dtype as FloatType;
      const [start, end] = data_offsets;
      if (end - start !== sizeOf(shape) * BYTES_PER_VALUE[type]) {
        throw file.damaged(`the bytes of ${name} do not fit its shape`);
      }
      unread -= end - start;
      if (unread < 0) throw file.damaged("it is cut short");
      weights.set(name, { shape, data: toFloat32(file.bytes(dataStart + start, end - start), type) });
    }
    return weights;
  } finally {
    file.close();
  }
}

/** Writes float32 tensors. The file appears whole or not at all. */
export function writeSafetensors(path: string, weights: Weights): void {
  let end = 0;
  const entries = [...weights].map(([name, { shape, data }]) => {
    end += data.byteLength;
    return [name, { dtype: "F32", shape, data_offsets: [end - data.byteLength, end] }];
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: { format: "pt" }, ...Object.fromEntries(entries) }));
  // Spaces pad the header, so that readers which map the file find the values aligned.
  const header = Buffer.alloc(8 + Math.ceil(json.length / 8) * 8, " ");
  header.writeBigUInt64LE(BigInt(header.length - 8));
  json.copy(header, 8);

  const partial = `${path}.partial`;
  const descriptor = openSync(partial, "w");
  try {
    writeFileSync(descriptor, header);
    for (const { data } of weights.values()) writeFileSync(descriptor, data);
    fsyncSync(descriptor);
  } catch (error) {
    // Half a checkpoint would keep a full disk full.
    rmSync(partial, { force: true });
    throw error;
  } finally {
    closeSync(descriptor);
  }
  renameSync(partial, path);
}
