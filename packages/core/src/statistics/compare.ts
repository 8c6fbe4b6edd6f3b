import { disagreements } from "../analysis/items";
import { UsageError } from "../errors";
import type { Gold } from "../gold";
import type { Predictions } from "../predictions";
import { scorePredictions, signatureOf } from "../score";
import type { Subtask, Task } from "../task";
import { listed } from "../wording";
import { conclude } from "./conclusion";
import { holm } from "./holm";
import type { ComparedPair, Comparison } from "./models";
import { Pair } from "./paired";
import { unitName } from "./units";

/** With many more, even the smallest p-value that 10,000 trials can give would not survive the correction. */
export const MAX_COMPARED = 20;

export interface NamedPredictions {
  name: string;
  predictions: Predictions;
}

/** Fills in one subtask for the pairs that entered it. Those pairs are the family that each p-value is corrected for. */
function compareOn(
  task: Task,
  subtask: Subtask,
  gold: Gold,
  systems: readonly NamedPredictions[],
  pairs: ComparedPair[],
): void {
  const truth = gold.subtasks[subtask.id]!;
  const tests = pairs.flatMap((pair) => {
    const [a, b] = [systems[pair.a]!.predictions[subtask.id], systems[pair.b]!.predictions[subtask.id]];
    if (!a || !b) return [];
    const only = disagreements(subtask, truth, a, b);
    pair.onlyRight[subtask.id] = { a: only.a.length, b: only.b.length };
    pair.comparisons[subtask.id] = {};
    const test = new Pair(task.resampling, subtask, truth, [a, b]);
    return [
      { pair, units: test.units, differences: test.differences, intervals: test.intervals(), pValues: test.pValues() },
    ];
  });
  for (const [at, metric] of subtask.metrics.entries()) {
    const adjusted = holm(tests.map((test) => test.pValues[at]!));
    for (const [test, { pair, units, differences, intervals, pValues }] of tests.entries()) {
      const evidence = {
        difference: differences[at]!,
        interval: intervals[at]!,
        p: pValues[at]!,
        adjustedP: adjusted[test]!,
      };
      const names = { a: systems[pair.a]!.name, b: systems[pair.b]!.name };
      const setting = { metric, names, pairs: tests.length, units, unitName: unitName(task.resampling) };
      pair.comparisons[subtask.id]![metric.id] = { ...evidence, ...conclude(evidence, setting) };
    }
  }
}

export function requireComparable(systems: number): void {
  if (systems < 2 || systems > MAX_COMPARED) {
    throw new UsageError(`A comparison takes from 2 to ${MAX_COMPARED} sets of predictions, not ${systems}.`);
  }
}

export function compareSystems(task: Task, gold: Gold, systems: readonly NamedPredictions[]): Comparison {
  requireComparable(systems.length);
  const everyPair = systems.flatMap((_, a) =>
    systems.slice(a + 1).map((_, after): ComparedPair => ({ a, b: a + 1 + after, comparisons: {}, onlyRight: {} })),
  );
  for (const subtask of task.subtasks) compareOn(task, subtask, gold, systems, everyPair);
  const pairs = everyPair.filter((pair) => Object.keys(pair.comparisons).length > 0);
  if (pairs.length === 0) {
    const entered = systems.map(({ name, predictions }) => `${name} enters ${listed(Object.keys(predictions))}`);
    throw new UsageError(`There is no subtask in common to compare: ${entered.join("; ")}.`);
  }
  return {
    task: task.id,
    split: gold.split,
    signature: signatureOf(task, gold),
    systems: systems.map(({ name, predictions }) => {
      const { scores, intervals = {} } = scorePredictions(task, gold, predictions);
      return { name, scores, intervals };
    }),
    pairs,
    ...(systems.length === 2 && { comparisons: pairs[0]!.comparisons }),
  };
}
