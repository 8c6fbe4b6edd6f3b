import { type Item, isAskedIn } from "@stancebench/core/item";
import {
  BadModel,
  type CheckedSpec,
  checkModelSpec,
  fieldsOf,
  MODEL_LIMITS,
  type ModelLimits,
  type ModelSpec,
} from "@stancebench/core/model-spec";
import type { Answer, Answers } from "@stancebench/core/predictions";
import type { Task } from "@stancebench/core/task";
import { formatCount } from "@stancebench/core/wording";
import { type EncoderConfig, parseEncoderConfig } from "@stancebench/nn/encoder/config";
import { encoderVariables, parameterCount } from "@stancebench/nn/encoder/variables";
import { checkShape } from "@stancebench/nn/graph/program";
import { loadRuntime, runtime } from "@stancebench/nn/runtime/runtime";
import { loadTokenizer } from "@stancebench/nn/tokenizers/tokenizer";
import type { HubContext } from "@stancebench/tasks/hub/files";
import { readConfig } from "@stancebench/tasks/hub/models";
import { requireMemory } from "../training/memory";
import { classify, headVariables } from "../transformer/classifier";
import { toExamples } from "../transformer/examples";
import { HEAD_FILE, loadModel } from "../transformer/saved-model";
import { blamingModel, blamingTokenizer, checkFinite, checkTokens, checkVocabulary } from "./blame";
import { mapLabels } from "./labels";
import { classProbabilities, outputNames, readClassifierWeights, tokenise } from "./sequence-classifier";
import { type ModelSource, type OpenModel, openModel } from "./source";
import { templateFiller } from "./templates";

/** Twice as many as the large models have. */
const MAX_LAYERS = 48;
/** Node, TensorFlow and one batch. */
const BASE_BYTES = 0.7e9;
/** The weights as they were read, on the device, and some on their way there. */
const BYTES_PER_PARAMETER = 10;

export interface ModelRequest {
  source: ModelSource;
  spec: ModelSpec;
  task: Task;
  /** A whole split, so that a post's thread is among them. */
  items: readonly Item[];
  /** An empty folder for downloads and unpacking. The caller removes it. */
  scratch: string;
  limits?: ModelLimits;
}

export interface ModelResult {
  answers: Answers;
  device: string;
  parameters: number;
}

type Context = HubContext & { signal: AbortSignal };
type Job = ModelRequest & CheckedSpec & OpenModel & { config: unknown; encoder: EncoderConfig };

function checkedSize(encoder: EncoderConfig, limits: ModelLimits): number {
  if (encoder.layers > MAX_LAYERS) {
    throw new BadModel(`The model has ${formatCount(encoder.layers)} layers, and the limit is ${MAX_LAYERS}.`);
  }
  const parameters = parameterCount(encoderVariables(encoder));
  if (parameters <= limits.parameters) return parameters;
  throw new BadModel(
    `The model has ${formatCount(parameters)} parameters, and the limit is ${formatCount(limits.parameters)}.`,
  );
}

async function answerWithClassifier(job: Job, context: Context): Promise<Answer[]> {
  const { folder, encoder, subtask, spec, items, templates } = job;
  const labels = mapLabels(outputNames(job.config), subtask, spec.labelMap);
  const asked = items.filter((item) => isAskedIn(subtask, item));
  const fill = templateFiller(items);
  const rows = asked.map((item) => templates.map((template) => fill(template, item)));
  const sequences = await blamingModel(folder, () =>
    blamingTokenizer(() => tokenise(folder, encoder, rows, spec.maxLength)),
  );
  checkTokens(encoder, sequences);
  await job.fetchWeights();
  const weights = await blamingModel(folder, () => readClassifierWeights(folder, encoder, labels.length));

  await loadRuntime(context.progress, context.signal);
  const probabilities = await classProbabilities(encoder, labels.length, weights, sequences, context);
  return probabilities.map((shares, at) => {
    const label = labels[shares.reduce((best, share, output) => (share > shares[best]! ? output : best), 0)]!;
    const total = shares.reduce((sum, share, output) => sum + (labels[output] === label ? share : 0), 0);
    return { id: asked[at]!.id, label, confidence: Math.min(1, total) };
  });
}

/** A model that `bench` saved has its own pooling, and pairs its texts as it did in training. */
async function answerWithBenchModel(job: Job, context: Context): Promise<Answer[]> {
  const { folder, subtask, spec, items } = job;
  context.progress.note("This model was saved by bench, so it pairs and cuts texts as it did in training.");
  await job.fetchWeights(HEAD_FILE);
  const { backbone, classifier, weights, examples } = await blamingModel(folder, async () => {
    blamingTokenizer(() => checkVocabulary(job.encoder, loadTokenizer(folder)));
    const saved = await loadModel(folder, context).catch((error) => {
      throw error.code === "ENOENT" ? new BadModel(`The model lacks its ${HEAD_FILE}.`) : error;
    });
    for (const variable of headVariables(saved.classifier)) {
      checkShape(variable, saved.weights.get(variable.name) ?? { shape: [], data: new Float32Array() });
    }
    checkFinite(saved.weights);
    const examples = blamingTokenizer(() => toExamples(items, saved.backbone));
    checkTokens(saved.backbone.encoder, examples.map(saved.backbone.pair));
    return { ...saved, examples: examples.filter(({ item }) => isAskedIn(subtask, item)) };
  });
  const labels = mapLabels(classifier.labels, subtask, spec.labelMap);
  await loadRuntime(context.progress, context.signal);
  return classify({ backbone, classifier: { ...classifier, labels }, weights }, examples, context);
}

/**
 * Labels the items with a model that is read as data. A fault of the model or of its spec is a `BadModel`, whose
 * message holds no path and no item's text. Any other error is not the sender's fault.
 */
export async function predictWithModel(request: ModelRequest, context: Context): Promise<ModelResult> {
  const { source, task, spec, items, scratch, limits = MODEL_LIMITS } = request;
  const checked = checkModelSpec(task, spec, fieldsOf(items));
  const model = await openModel(source, { scratch, maxBytes: limits.bytes, subtask: checked.subtask.id }, context);
  const config = await blamingModel(model.folder, () => readConfig(model.folder));
  const encoder = await blamingModel(model.folder, () => parseEncoderConfig(config, "The model"));
  const parameters = checkedSize(encoder, limits);
  requireMemory(BASE_BYTES + BYTES_PER_PARAMETER * parameters, "The model");

  const answer = "stancebench" in Object(config) ? answerWithBenchModel : answerWithClassifier;
  const answers = await answer({ ...request, ...checked, ...model, config, encoder }, context);
  if (answers.some(({ confidence }) => !Number.isFinite(confidence))) {
    throw new BadModel("The model's outputs are not numbers. Its weights may have diverged in training.");
  }
  return { answers: { [checked.subtask.id]: answers }, device: runtime().device, parameters };
}
