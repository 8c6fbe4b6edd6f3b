import { expect, it } from "vitest";
import { targetsOf } from "./class-weights";

it.each([
  [0, [1, 1, 1, 1, 1, 0]],
  [0.5, [5 / 6, 5 / 6, 5 / 6, 5 / 6, 5 / 3, 0]],
  [1, [5 / 8, 5 / 8, 5 / 8, 5 / 8, 5 / 2, 0]],
])("weighs classes at balance %d, with a mean of 1 over the labelled items", (balance, weights) => {
  const items = ["a", "a", "a", "a", "b", undefined].map((stance) => ({ labels: { stance } }));
  const targets = targetsOf(items, { id: "stance", labels: ["a", "b", "unseen"] }, balance);
  expect(targets.map(({ weight }) => weight)).toEqual(weights.map((weight) => expect.closeTo(weight, 9)));
});
