import { beforeAll, expect, it } from "vitest";
import { compile } from "../graph/compile";
import { readAll, type Variable } from "../graph/variables";
import { loadRuntime } from "../runtime/runtime";
import { parseEncoderConfig } from "./config";
import { encode } from "./encoder";
import { PACKED_INPUTS, type PackedBatch, pack } from "./packing";
import { pool, poolingVariables } from "./pooling";
import { POOLINGS } from "./pooling-names";
import { encoderVariables } from "./variables";

const WIDTH = 8;
const sizes = { hidden_size: WIDTH, num_hidden_layers: 2, num_attention_heads: 2, intermediate_size: 16 };
const config = parseEncoderConfig({ model_type: "bert", vocab_size: 20, ...sizes }, "tiny");
const variables = [...encoderVariables(config), ...poolingVariables("attention", config)].map(
  (variable): Variable => ({ ...variable, init: { uniform: 1 } }),
);
const sequence = (...ids: number[]) => ({ ids, typeIds: ids.map(() => 0) });
const pair = sequence(1, 5, 6, 2, 7, 8, 9, 2);

function run(batch: PackedBatch) {
  const weights = readAll(variables);
  const states = encode(config, weights, batch, { training: false });
  const pooled = POOLINGS.map((pooling) => [pooling, pool(pooling, weights, batch, states)]);
  return { ...Object.fromEntries(pooled), last: states.at(-1)! };
}

function pooled(...sequences: (typeof pair)[]) {
  const program = compile({ pool: { inputs: PACKED_INPUTS, run } }, { seed: 1 });
  const results = program.run("pool", pack(config, sequences));
  program.close();
  return (name: string, row: number) => {
    const { shape, data } = results[name]!;
    return [...data.subarray(row * shape[1]!, (row + 1) * shape[1]!)];
  };
}

const near = (values: number[]) => values.map((value) => expect.closeTo(value, 5));

beforeAll(() => loadRuntime().then(() => {}));

it("gives a pair the same vector beside others, with or without filler", () => {
  const [alone, noFiller] = [pooled(pair), pooled(sequence(1, 3, 2), sequence(1, ...Array(19).fill(4), 2), pair)];
  for (const pooling of POOLINGS) expect(noFiller(pooling, 2)).toEqual(near(alone(pooling, 0)));
});

it("averages the whole pair, or its text up to the first separator", () => {
  const rows = pooled(sequence(1, 3, 2), pair);
  const meanOf = (tokens: number) =>
    Array.from({ length: WIDTH }, (_, column) => {
      const values = Array.from({ length: tokens }, (_, token) => rows("last", 3 + token)[column]!);
      return values.reduce((sum, value) => sum + value) / tokens;
    });
  expect(rows("mean", 1)).toEqual(near(meanOf(8)));
  expect(rows("text-mean", 1)).toEqual(near(meanOf(4)));
  expect(rows("cls", 1)).toEqual(rows("last", 3));
  expect(rows("cls-4", 1).slice(-WIDTH)).toEqual(rows("last", 3));
});
