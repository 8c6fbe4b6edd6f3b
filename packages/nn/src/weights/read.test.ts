import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { scratchFolder } from "@stancebench/testing/scratch";
import { describe, expect, it } from "vitest";
import { readPytorch } from "./pytorch";
import { readWeights } from "./read";
import { readSafetensors, writeSafetensors } from "./safetensors";

const recorded = (name: string) => join(import.meta.dirname, "recorded", name);
const tensor = (shape: number[], ...values: number[]) => ({ shape, data: Float32Array.from(values) });
const read = async (name: string, path = recorded(name)) =>
  name.endsWith(".bin") ? readPytorch(path) : readSafetensors(path);
const folder = scratchFolder();

/** What record_weight_files.py saves, less its integer buffer. */
const STATE = {
  matrix: tensor([2, 3], 0, 0.25, 0.5, 0.75, 1, 1.25),
  transposed: tensor([3, 2], 0, 0.75, 0.25, 1, 0.5, 1.25),
  second_row: tensor([3], 0.75, 1, 1.25),
  parameter: tensor([1], 7),
  half: tensor([4], 1.5, -65504, 2 ** -24, Infinity),
  brain: tensor([2], 1.5, -(2 ** 100)),
};

describe.each(["state.safetensors", "zip.bin", "protocol-4.bin", "legacy.bin"])("%s, written by PyTorch", (name) => {
  it("gives every float tensor as float32", async () => {
    expect(Object.fromEntries(await read(name))).toEqual(STATE);
  });

  it("is refused with a cause when cut short", async () => {
    const bytes = readFileSync(recorded(name));
    for (const length of [0, 5, 40, bytes.length >> 1, bytes.length - 60]) {
      writeFileSync(join(folder, name), bytes.subarray(0, length));
      await expect(read(name, join(folder, name))).rejects.toThrow(Failure);
    }
  });

  it("is recognised when it is only a Git LFS pointer", async () => {
    writeFileSync(join(folder, name), "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n");
    await expect(read(name, join(folder, name))).rejects.toThrow("git lfs pull");
  });
});

it("refuses a pickle that would run code", async () => {
  await expect(read("whole-module.bin")).rejects.toThrow("asks to run torch.nn.modules.linear.Linear");
});

it("refuses a zip whose directory lies beyond any file", async () => {
  const bytes = readFileSync(recorded("zip.bin"));
  bytes.writeBigUInt64LE(2n ** 62n, bytes.lastIndexOf("PK\x06\x07") + 8);
  writeFileSync(join(folder, "far.bin"), bytes);
  await expect(readPytorch(join(folder, "far.bin"))).rejects.toThrow("cannot be read as weights");
});

it("reads back what it writes, from a model folder", async () => {
  await expect(readWeights(folder)).rejects.toThrow("no model.safetensors or pytorch_model.bin");
  writeSafetensors(join(folder, "model.safetensors"), new Map(Object.entries(STATE)));
  expect(Object.fromEntries(await readWeights(folder))).toEqual(STATE);
});

it("refuses a header whose shapes do not fit its bytes", () => {
  const path = join(folder, "false.safetensors");
  writeSafetensors(path, new Map([["weight", tensor([1e6, 1e6], 1, 2)]]));
  expect(() => readSafetensors(path)).toThrow("do not fit its shape");
});
