import { Random } from "@stancebench/core/random";
import type { Tokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import { expect, it } from "vitest";
import { plainReading, toExamples } from "../transformer/examples";
import { logFrequencies, maskTokens } from "./mlm";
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
