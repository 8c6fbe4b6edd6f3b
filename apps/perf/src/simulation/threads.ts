import type { SubtaskGold } from "@stancebench/core/gold";
import type { SubtaskPredictions } from "@stancebench/core/predictions";
import type { Random } from "@stancebench/core/random";
import { type Subtask, subtaskSchema } from "@stancebench/core/task";

export const STANCE: Subtask = subtaskSchema.parse({
  id: "stance",
  title: "Stance",
  labels: ["support", "deny", "query", "comment"],
  metrics: [
    { id: "macro_f1", title: "Macro F1", kind: "macro_f1" },
    { id: "accuracy", title: "Accuracy", kind: "accuracy" },
  ],
});

export const BY_THREAD = { cluster: "thread" };
export const BY_POST = {};

/** As in RumourEval's test set. */
export const TEST_THREADS = 81;
const CLASS_SHARES = [0.086, 0.055, 0.051, 0.808];
const LOG_SIZE = { mean: 2.6, spread: 1 };

/** How much a thread moves the log odds of each class, of every system being right, and of one system being right. */
const THREAD_EFFECT = { classes: 0.7, difficulty: 0.6, system: 0.6 };

export interface SimulatedTest {
  gold: SubtaskGold;
  systems: SubtaskPredictions[];
}

function drawLabel(shares: readonly number[], random: Random): number {
  let left = random.uniform() * shares.reduce((sum, share) => sum + share);
  let label = 0;
  for (; label < shares.length - 1 && left >= shares[label]!; label++) left -= shares[label]!;
  return label;
}

/**
 * A test set whose posts are correlated within threads, with one system for each skill. A system knows a post's label
 * with log odds of its skill plus the thread's effects, and otherwise guesses by the class shares.
 */
export function simulateTest(threads: number, skills: readonly number[], random: Random): SimulatedTest {
  const gold = { ids: [] as string[], labels: [] as number[], fields: { thread: [] as string[] }, unscoredIds: [] };
  const systems = skills.map(() => ({ labels: [] as number[] }));
  for (let thread = 0; thread < threads; thread++) {
    const posts = Math.ceil(Math.exp(LOG_SIZE.mean + LOG_SIZE.spread * random.normal()));
    const shares = CLASS_SHARES.map((share) => share * Math.exp(THREAD_EFFECT.classes * random.normal()));
    const difficulty = THREAD_EFFECT.difficulty * random.normal();
    const chances = skills.map(
      (skill) => 1 / (1 + Math.exp(difficulty - skill + THREAD_EFFECT.system * random.normal())),
    );
    for (let post = 0; post < posts; post++) {
      const truth = drawLabel(shares, random);
      gold.ids.push(`${thread}.${post}`);
      gold.labels.push(truth);
      gold.fields.thread.push(`${thread}`);
      for (const [system, { labels }] of systems.entries()) {
        labels.push(random.uniform() < chances[system]! ? truth : drawLabel(CLASS_SHARES, random));
      }
    }
  }
  return { gold, systems };
}
