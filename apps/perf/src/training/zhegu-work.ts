import type { LabelledItem } from "@stancebench/core/item";
import { silentProgress } from "@stancebench/core/progress";
import type { Subtask } from "@stancebench/core/task";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import type { StepPosition } from "@stancebench/systems/training/stage";
import { type Backbone, openBackbone } from "@stancebench/systems/transformer/backbone";
import { probabilitiesOf } from "@stancebench/systems/transformer/classifier";
import { type Example, plainReading, toExamples } from "@stancebench/systems/transformer/examples";
import { fineTuningStage } from "@stancebench/systems/transformer/fine-tuning";
import { compileInference, inferRows } from "@stancebench/systems/transformer/inference";
import { presets } from "@stancebench/systems/zhegu/config";
import { pretrainingStage } from "@stancebench/systems/zhegu/pretraining";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import type { Workload } from "./protocol";

/** Its batch sizes and switches; the backbone is the benchmark's choice. */
export const RECIPE = presets.paper;

export interface Material {
  backbone: Backbone;
  subtask: Subtask;
  /** SMM4H's training set. */
  examples: Example<LabelledItem>[];
  /** For fine-tuning, on both sides. */
  bfloat16: boolean;
}

export async function loadMaterial(name: string, bfloat16 = false): Promise<Material> {
  const task = findTask("smm4h2022");
  const backbone = await openBackbone({ ...RECIPE, backbone: name }, plainReading(RECIPE.maxLength), {
    progress: silentProgress,
  });
  const examples = toExamples(await loadItems(task, "train"), backbone);
  return { backbone, subtask: task.subtasks[0]!, examples, bfloat16 };
}

/** What `bench` itself does with one batch of examples, given by their positions. */
export async function openWork(workload: Workload, material: Material): Promise<(batch: number[]) => unknown> {
  const { backbone, subtask, examples, bfloat16 } = material;
  await loadRuntime();
  const values = await backbone.weights();
  const classifier = { encoder: backbone.encoder, pooling: RECIPE.fineTuning.pooling, labels: subtask.labels };
  const { signal } = new AbortController();
  const chosen = (batch: number[]): Example[] => batch.map((at) => examples[at]!);
  let step = 0;
  const next = (): StepPosition => ({ step: ++step, steps: 100, epoch: 0, seed: step });

  if (workload === "pre-training") {
    const stage = pretrainingStage(backbone, values, examples, RECIPE.pretraining, 0);
    return (batch) => stage.step(chosen(batch), next());
  }
  if (workload === "fine-tuning") {
    const job = {
      backbone,
      classifier,
      subtask,
      settings: { ...RECIPE.fineTuning, bfloat16 },
      train: examples,
      seed: 0,
      signal,
    };
    const stage = fineTuningStage({ ...job, dev: [], score: () => ({}) }, values);
    return (batch) => stage.step(batch, next());
  }
  const program = compileInference(probabilitiesOf(classifier), values);
  return (batch) => inferRows(program, backbone.encoder, chosen(batch).map(backbone.pair), { signal });
}
