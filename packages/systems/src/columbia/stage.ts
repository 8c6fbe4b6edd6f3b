import { Failure } from "@stancebench/core/errors";
import type { LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import type { Variable } from "@stancebench/nn/graph/variables";
import { averageOf } from "@stancebench/nn/optimisers/moving-average";
import { compileRecurrent } from "@stancebench/nn/recurrent/compile";
import { type JointSubtasks, jointSubtasks } from "../conversations/subtasks";
import { devScorer } from "../training/dev-score";
import { probabilitiesOf } from "../training/probabilities";
import type { DevScores, Stage } from "../training/stage";
import { type Branch, batchOf, branchesInBatches, conversationsOf, type Lexicon } from "./batches";
import type { ColumbiaConfig } from "./config";
import { jointVariables, type Sizes } from "./model";
import { answersOf, type Readings, readConversations } from "./readings";
import { predictStep, trainedHeads, trainStep } from "./steps";
import { batchTargets, jointTargets, type Targets } from "./targets";

export interface JointTraining {
  task: Task;
  train: LabelledItem[];
  dev: LabelledItem[];
  lexicon: Lexicon;
  config: ColumbiaConfig;
  seed: number;
  signal: AbortSignal;
}

export function sizesOf({ trainable, dimensions }: Lexicon, { stance, veracity }: JointSubtasks): Sizes {
  const classes = { stance: stance.labels.length, veracity: veracity.labels.length };
  return { trainableWords: trainable.size, dimensions, classes };
}

/** The training objective, for each branch. */
function lossOf(readings: Readings, targets: Targets, lambda: number): number {
  function summed(head: keyof Targets): number {
    let total = 0;
    for (const [post, { label, weight }] of targets[head].entries()) {
      for (const logits of readings[head][post]!) total -= weight * Math.log(probabilitiesOf(logits)[label]!);
    }
    return total;
  }
  return (lambda * summed("stance") + (1 - lambda) * summed("veracity")) / readings.veracity.flat().length;
}

export function jointStage({ task, train, dev, lexicon, config, seed, signal }: JointTraining): Stage<Branch[]> {
  const subtasks = jointSubtasks(task)!;
  const sizes = sizesOf(lexicon, subtasks);
  const scored = config.emaDecay > 0 ? averageOf : (variable: Variable): Variable => variable;
  const program = compileRecurrent(
    { train: trainStep(config, sizes), predict: predictStep(config, sizes, scored) },
    { seed },
  );
  const training = conversationsOf(train, config);
  const targets = jointTargets(train, training.threads, subtasks, config);
  const heldOut = conversationsOf(dev, config);

  async function evaluate(): Promise<DevScores> {
    const readings = await readConversations(program, heldOut, lexicon, signal);
    const answers = answersOf(readings, heldOut, subtasks, { verdict: config.verdict, temperature: 1 });
    const byHead = trainedHeads(config).map((head) => {
      const [ranking] = Object.values(devScorer(task, subtasks[head], dev)(answers[head]));
      return [head, ranking!] as const;
    });
    const score = byHead.reduce((sum, [, value]) => sum + value, 0) / byHead.length;
    const objective = lossOf(readings, jointTargets(dev, heldOut.threads, subtasks, config), config.lambda);
    return { ...(config.selectBy === "score" && { score }), objective, ...Object.fromEntries(byHead) };
  }

  return {
    epochs: config.epochs,
    batches: (random) => random.shuffled(branchesInBatches(random.shuffled(training.threads), config.batchSize)),
    step(branches, { step }) {
      const batch = batchOf(branches, training, lexicon);
      const feeds = { ...batch.inputs, ...batchTargets(batch, targets, config), rate: config.learningRate };
      return { loss: program.run("train", feeds, step).loss.data[0]!, tokens: batch.inputs.wordOfToken.length };
    },
    evaluate,
    keep: config.selectBy === "score" ? "highest" : "last",
    save: (path) => program.save(path),
    restore: (path) => program.restore(path),
    result() {
      const variables = jointVariables(config, sizes);
      const values = program.read(variables.map(scored));
      // TensorFlow's ReLU turns NaN into 0, so the loss would not show it.
      if (![...values.values()].every(({ data }) => data.every(Number.isFinite))) {
        throw new Failure("joint diverged: its weights are not finite. Lower the learning rate with --set.");
      }
      return new Map(variables.map((variable) => [variable.name, values.get(scored(variable).name)!]));
    },
    close: () => program.close(),
  };
}
