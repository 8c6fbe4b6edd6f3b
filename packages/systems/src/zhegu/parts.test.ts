import { Random } from "@stancebench/core/random";
import { compile } from "@stancebench/nn/graph/compile";
import { float32, type Tensors } from "@stancebench/nn/graph/tensor";
import { sum } from "@stancebench/nn/ops/arithmetic";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import type { Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { expect, it } from "vitest";
import { plainReading, toExamples } from "./examples";
import { logFrequencies, maskTokens } from "./mlm";
import { rDropLoss } from "./r-drop";
import { claimsOf, drawClaim } from "./tcm";

const digits = { encode: (text: string) => [...text].map(Number) } as Tokenizer;
const reader = { tokenizer: digits, reading: plainReading(16) };
const shareOf = <T>(values: T[], test: (value: T) => boolean) => values.filter(test).length / values.length;

it("masks 15% of the ordinary tokens, 80/10/10, and says where they were", () => {
  const pair = { ids: [0, ...Array.from({ length: 40 }, (_, at) => at + 10), 1], typeIds: [] };
  const masking = { share: 0.15, maskId: 2, specialIds: new Set([0, 1, 2]), vocabularySize: 30_000 };
  const { pairs, positions, targets } = maskTokens(Array(2000).fill(pair), masking, new Random(1));
  const ids = pairs.flatMap((masked) => masked.ids);
  const original = (position: number) => pair.ids[position % 42]!;
  expect(targets).toEqual(positions.map(original));
  expect(Math.min(...targets)).toBe(10);
  expect(positions.length / 80_000).toBeCloseTo(0.15, 2);
  expect(shareOf(positions, (at) => ids[at] === 2)).toBeCloseTo(0.8, 1.7);
  expect(shareOf(positions, (at) => ids[at] === original(at))).toBeCloseTo(0.1, 1.7);
  const chosen = new Set(positions);
  expect(ids.every((id, at) => chosen.has(at) || id === original(at))).toBe(true);
});

it("starts a new word head at the texts' frequencies, with some chance for unseen tokens", () => {
  const shares = [...logFrequencies([[0, 1], [1]], 3)].map(Math.exp);
  expect(shares).toEqual([1.1, 2.1, 0.1].map((count) => expect.closeTo(count / 3.3, 6)));
});

it("draws half of the claims at random, so a third of the pairs with three claims do not match", () => {
  const items = ["1", "2", "3", "1"].map((claim) => ({ id: "", text: "9", fields: { claim } }));
  const claims = claimsOf(toExamples(items, reader));
  expect(claims).toEqual([[1], [2], [3]]);
  const random = new Random(1);
  const drawn = Array.from({ length: 30_000 }, () => drawClaim(claims[0]!, claims, 0.5, random));
  expect(drawn.every(({ claim, label }) => label === Number(claim[0] === 1))).toBe(true);
  expect(shareOf(drawn, ({ label }) => label === 0)).toBeCloseTo(1 / 3, 1.7);
});

it("gives a reply the openings of its source and its parent as its claim", () => {
  const posts = [
    { id: "a", text: "111111", fields: { thread: "a" } },
    { id: "b", text: "22", fields: { thread: "a", parent: "a" } },
    { id: "c", text: "3", fields: { thread: "a", parent: "b" } },
  ] as Parameters<typeof toExamples>[0];
  expect(toExamples(posts, reader).map(({ claim }) => claim.join(""))).toEqual(["", "1111", "111122"]);
});

it("shortens links and mentions when it reads tidily", () => {
  const tokenizer = { encode: (text: string) => [...Buffer.from(text)] } as Tokenizer;
  const item = { id: "", text: ".@a @b_2 Q&amp;A by @c, me@x.org https://t.co/x1", fields: {} };
  const [example] = toExamples([item], { tokenizer, reading: { ...plainReading(64), tidy: true } });
  expect(Buffer.from(example!.text).toString()).toBe("Q&A by @user, me@x.org http");
});

// With dropout off the two passes agree, so the parity tests cannot see this term.
it("adds α times the symmetric KL divergence of two passes to their mean loss", async () => {
  await loadRuntime();
  const run = ({ first, second }: Tensors) => {
    const passes = [first!, second!];
    return { loss: rDropLoss(() => passes.shift()!, sum, 0.5) };
  };
  const program = compile({ rDrop: { inputs: { first: float32(1, 2), second: float32(1, 2) }, run } }, { seed: 0 });
  const { loss } = program.run("rDrop", { first: Float32Array.of(0, 0), second: Float32Array.of(Math.log(3), 0) });
  program.close();
  const forward = 0.5 * Math.log(0.5 / 0.75) + 0.5 * Math.log(0.5 / 0.25);
  const backward = 0.75 * Math.log(0.75 / 0.5) + 0.25 * Math.log(0.25 / 0.5);
  expect(loss.data[0]).toBeCloseTo(Math.log(3) / 2 + (0.5 * (forward + backward)) / 2, 6);
});
