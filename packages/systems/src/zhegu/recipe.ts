import { Failure } from "@stancebench/core/errors";
import type { LabelledItem } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import { counted, formatCount } from "@stancebench/core/wording";
import type { Weights } from "@stancebench/nn/weights/weights";
import type { CurvePoint, SystemInput } from "../harness/system";
import { devScorer } from "../training/dev-score";
import { describeCost, type SharedStage, trainShared } from "../training/shared-stage";
import type { OpenStage } from "../training/stage";
import { improves } from "../training/train";
import type { Backbone } from "../transformer/backbone";
import { type Classifier, classify } from "../transformer/classifier";
import type { Example } from "../transformer/examples";
import { type FineTuning, fineTuningKey, fineTuningStage } from "../transformer/fine-tuning";
import type { ZheguConfig } from "./config";
import type { Workload } from "./cost";
import { pretrainingStage } from "./pretraining";
import { pseudoLabelled } from "./pseudo-labels";
import { claimsOf } from "./tcm";

export interface Data extends Workload {
  train: readonly Example<LabelledItem>[];
  dev: readonly Example<LabelledItem>[];
}

/** Weights that a stage can start from, and what stands for them in its key. */
interface Start {
  digest: string;
  weights(): Weights | Promise<Weights>;
}

/** The stages in the paper's order. Each is cached under all that decides it, so runs share what they have in common. */
export class Recipe {
  readonly notes: string[] = [];
  readonly curve: CurvePoint[] = [];

  constructor(
    private readonly input: SystemInput<ZheguConfig>,
    private readonly backbone: Backbone,
    private readonly data: Data,
  ) {}

  async #train<Batch>(name: string, key: unknown, open: OpenStage<Batch>): Promise<SharedStage> {
    const trained = await trainShared(this.input, name, key, open);
    this.notes.push(describeCost(name, trained));
    this.curve.push(...trained.curve);
    return trained;
  }

  async pretrain(): Promise<Start> {
    const { backbone, input, data } = this;
    const { digest } = backbone;
    const wanted = input.config.pretraining;
    const settings = { ...wanted, tcm: wanted.tcm && claimsOf(data.train).length > 1 };
    if (wanted.tcm && !settings.tcm)
      this.notes.push("TCM was left out: the training texts have no claims to tell apart.");
    if (!settings.mlm && !settings.tcm) return { digest, weights: backbone.weights };
    const key = [digest, settings, data.train.map(({ text, claim }) => [text, claim])];
    return this.#train("pre-training", key, async () =>
      pretrainingStage(backbone, await backbone.weights(), data.train, settings, input.seed),
    );
  }

  #fineTune(name: string, job: FineTuning, start: Start): Promise<SharedStage> {
    const key = [start.digest, ...fineTuningKey(job)];
    return this.#train(name, key, async () => fineTuningStage(job, await start.weights()));
  }

  /** Fine-tunes, then trains on with pseudo-labels, and gives whichever is better on dev. */
  async fit(subtask: Subtask, classifier: Classifier, start: Start): Promise<SharedStage> {
    const { backbone, input, data } = this;
    const { task, config, seed, signal } = input;
    const isLabelled = ({ item }: Example<LabelledItem>): boolean => item.labels[subtask.id] !== undefined;
    const [train, dev] = [data.train.filter(isLabelled), data.dev.filter(isLabelled)];
    if (train.length === 0) throw new Failure(`No sampled training item has a ${subtask.id} label. Raise trainItems.`);
    const score = devScorer(task, subtask, input.dev);
    const job = { backbone, classifier, subtask, settings: config.fineTuning, train, dev, score, seed, signal };
    const tuned = await this.#fineTune(subtask.id, job, start);
    if (!config.pseudoLabels.enabled) return tuned;

    const { threshold, epochs } = config.pseudoLabels;
    const answers = await classify({ backbone, classifier, weights: tuned.weights() }, data.candidates, input);
    const added = pseudoLabelled(data.candidates, answers, subtask, threshold);
    const share = `${formatCount(added.length)} of ${counted(data.candidates.length, "test text")}`;
    const report = (outcome: string): number => this.notes.push(`${share} got a ${subtask.id} pseudo-label${outcome}.`);
    if (added.length === 0) {
      report("");
      return tuned;
    }
    const further = { ...job, train: [...train, ...added], settings: { ...job.settings, epochs } };
    const retuned = await this.#fineTune(`${subtask.id} with pseudo-labels`, further, tuned);
    const better = improves(retuned.chosen.scores, tuned.chosen.scores);
    report(better ? ", and the final model was trained on them" : "; dev was no better for them, so they were dropped");
    return better ? retuned : tuned;
  }
}
