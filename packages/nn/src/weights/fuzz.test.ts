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
