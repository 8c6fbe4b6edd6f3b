import { expect } from "vitest";

interface Values {
  shape: readonly number[];
  data: Float32Array;
}

/** Weights as a recording script wrote them. */
export function valuesOf(weights: Record<string, { shape: number[]; data: number[] }>): Map<string, Values> {
  return new Map(
    Object.entries(weights).map(([name, { shape, data }]) => [name, { shape, data: Float32Array.from(data) }]),
  );
}

/** Matches numbers within 5e-5. */
export function near(numbers: readonly number[]): unknown[] {
  return numbers.map((number) => expect.closeTo(number, 4));
}

/** `results` holds `loss`, and each weight's gradient under the weight's name. */
export function expectGradients(
  results: Record<string, Values>,
  { loss, gradients }: { loss: number; gradients: Record<string, number[]> },
): void {
  const expected = Object.entries({ loss: [loss], ...gradients }).map(([name, numbers]) => [name, near(numbers)]);
  const actual = Object.entries(results).map(([name, { data }]) => [name, [...data]]);
  expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
}
