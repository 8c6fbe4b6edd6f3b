import { readFileSync } from "node:fs";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { fromCheckpoint } from "@stancebench/nn/encoder/checkpoint-names";
import { parseEncoderConfig } from "@stancebench/nn/encoder/config";
import { encode } from "@stancebench/nn/encoder/encoder";
import { PACKED_INPUTS, pack } from "@stancebench/nn/encoder/packing";
import { encoderVariables } from "@stancebench/nn/encoder/variables";
import { compile } from "@stancebench/nn/graph/compile";
import { readAll } from "@stancebench/nn/graph/variables";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { readWeights } from "@stancebench/nn/weights/read";
import { readSafetensors } from "@stancebench/nn/weights/safetensors";
import { fetchModel } from "@stancebench/tasks/hub/models";
import { describeWithData } from "@stancebench/testing/prerequisites";
import { beforeAll, expect, it } from "vitest";
import { tokenise } from "./sequence-classifier";

const recorded = process.env.STANCEBENCH_HIDDEN_STATES ?? join(import.meta.dirname, "recorded", "hidden-states");
const { stride, pairs } = JSON.parse(readFileSync(join(recorded, "pairs.json"), "utf8"));

describeWithData("every layer's states are within 1e-4 of transformers'", () => {
  beforeAll(() => loadRuntime());

  it.each(["sentence-transformers/all-MiniLM-L6-v2", "FacebookAI/roberta-base"])("for %s", async (name) => {
    const { folder, config } = await fetchModel(name, { progress: silentProgress });
    const encoder = parseEncoderConfig(config, name);
    const run = (batch) => ({ ...encode(encoder, readAll(encoderVariables(encoder)), batch, { training: false }) });
    const values = fromCheckpoint(encoder, await readWeights(folder), name);
    const program = compile({ states: { inputs: PACKED_INPUTS, run } }, { seed: 0, values });
    const states = program.run("states", pack(encoder, tokenise(folder, encoder, pairs)));
    program.close();

    const theirs = readSafetensors(join(recorded, `${name.split("/")[1]}.safetensors`));
    expect(theirs.size).toBe(encoder.layers + 1);
    const gaps = [...theirs].map(([layer, { data }]) =>
      data.reduce((worst, value, at) => Math.max(worst, Math.abs(value - states[layer].data[at * stride])), 0),
    );
    if (stride === 1) console.info(name, Math.max(...gaps));
    expect(Math.max(...gaps)).toBeLessThan(1e-4);
  });
});
