import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { scratchFolder } from "@stancebench/testing/scratch";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sizeOf } from "../graph/tensor";
import { readPytorch } from "./pytorch";
import { readSafetensors } from "./safetensors";

const folder = scratchFolder();
const numRuns = Number(process.env.STANCEBENCH_FUZZ_RUNS ?? 250);

/** Digits and small counts get past the first checks more often than any byte does. */
const byte = fc.oneof(fc.nat(255), fc.nat(9), fc.integer({ min: 48, max: 57 }));
const edit = fc.record({
  at: fc.nat(),
  removed: fc.oneof(fc.constant(undefined), fc.nat(8)),
  added: fc.array(byte, { maxLength: 4 }),
});

it.each(["state.safetensors", "zip.bin", "protocol-4.bin", "legacy.bin"])(
  "a damaged %s gives tensors that fit their shapes, or a plain refusal",
  async (name) => {
    const original = [...readFileSync(join(import.meta.dirname, "recorded", name))];
    const path = join(folder, name);
    const outcomes = new Set();
    const holds = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const bytes = [...original];
      for (const { at, added, removed = added.length } of edits) bytes.splice(at % bytes.length, removed, ...added);
      writeFileSync(path, Uint8Array.from(bytes));
      const result = await (async () => (name.endsWith(".bin") ? readPytorch(path) : readSafetensors(path)))().catch(
        (error) => error,
      );
      outcomes.add(result.constructor);
      if (!(result instanceof Map)) return void expect(result).toBeInstanceOf(Failure);
      for (const { shape, data } of result.values()) expect(data.length).toBe(sizeOf(shape));
    });
    await fc.assert(holds, { seed: 1, numRuns });
    expect(outcomes).toEqual(new Set([Map, Failure]));
  },
);

it.each([
  ["a dict for each byte", "}".repeat(2 ** 24), "far more than"],
  [
    "one long list, copied again and again",
    `ccollections\nOrderedDict\nq\0](${")".repeat(50_000)}e\x85q\x01${"h\0h\x01R".repeat(50_000)}.`,
    "far more than",
  ],
  ["a name that doubles", `)q\0${"h\0\x86q\0".repeat(40)}h\0\x93.`, "where a name belongs"],
])("refuses a pickle with %s", async (_, content, cause) => {
  const path = join(folder, "costly.bin");
  writeFileSync(path, content, "latin1");
  await expect(readPytorch(path)).rejects.toThrow(cause);
});

it("refuses a safetensors header past the limit before parsing it", () => {
  const path = join(folder, "long.safetensors");
  const bytes = Buffer.alloc(2 ** 23, " ");
  bytes.writeBigUInt64LE(BigInt(bytes.length - 8));
  bytes.write("{}", 8);
  writeFileSync(path, bytes);
  expect(() => readSafetensors(path)).toThrow("at most 4 MiB");
});
