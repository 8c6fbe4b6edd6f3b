import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { counted, formatCount, formatScore } from "@stancebench/core/wording";
import { Checkpoints, type StageRecord } from "./checkpoint";
import { pause } from "./pause";
import { Schedule } from "./schedule";
import type { DevScores, OpenStage, Stage, TrainedStage, TrainingContext } from "./stage";

const CHECKPOINT_EVERY_SECONDS = 60;
/** A large model saves less often, so that saving takes about this share of the time at most. */
const SAVING_SHARE = 0.03;

function clocks(): { wall: number; cpu: number } {
  const { user, system } = process.cpuUsage();
  return { wall: performance.now() / 1e3, cpu: (user + system) / 1e6 };
}

export function describeScores(scores: DevScores): string {
  return Object.entries(scores)
    .map(([name, value]) => `dev ${name} ${formatScore(value)}`)
    .join("  ");
}

export function improves(scores: DevScores, best: DevScores | undefined, keep?: Stage<unknown>["keep"]): boolean {
  if (!best) return true;
  const gain = Object.values(scores)[0]! - Object.values(best)[0]!;
  return keep === "lowest" ? gain < 0 : gain > 0;
}

/** One sitting of a stage: from its last checkpoint to its end, or to Ctrl-C. */
class Sitting<Batch> {
  readonly #schedule: Schedule<Batch>;
  readonly #record: StageRecord;
  #saved: { step: number; wall: number; cpu: number };
  #interval = CHECKPOINT_EVERY_SECONDS;

  constructor(
    private readonly context: TrainingContext,
    private readonly name: string,
    private readonly stage: Stage<Batch>,
    private readonly checkpoints: Checkpoints,
  ) {
    this.#schedule = new Schedule(stage, name, context.seed);
    this.#record = checkpoints.read();
    this.#saved = { step: this.#record.step, ...clocks() };
  }

  async run(): Promise<void> {
    const { progress, signal } = this.context;
    const { steps } = this.#schedule;
    if (steps === 0) throw new Failure(`${this.name} has nothing to train on. Check the task's training items.`);
    if (this.#record.step > 0) {
      this.#restore();
      progress.note(`${this.name}: resuming after step ${formatCount(this.#record.step)} of ${formatCount(steps)}`);
    }
    try {
      await this.#takeSteps();
    } catch (error) {
      if (signal.aborted && error === signal.reason) await this.#checkpoint();
      throw error;
    }
  }

  #restore(): void {
    const { checkpoints } = this;
    try {
      this.stage.restore(checkpoints.statePath(this.#record.step));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      throw new Failure(`${error.message}\nDelete ${checkpoints.folder}, and ${this.name} starts again.`);
    }
  }

  async #takeSteps(): Promise<void> {
    const record = this.#record;
    const { steps } = this.#schedule;
    const bar = this.context.progress.start(this.name, { total: steps });
    const pace = { tokens: 0, seconds: 0 };
    const speed = (): string => `${formatCount(Math.round(pace.tokens / pace.seconds) || 0)} tokens/s`;
    // A run that was stopped during an evaluation still owes it.
    await this.#evaluateIfDue();
    while (record.step < steps) {
      await pause(this.context.signal);
      const { batch, position } = this.#schedule.at(record.step);
      const began = performance.now();
      const { loss, tokens } = await this.stage.step(batch, position);
      this.#requireFinite(loss, `the loss at step ${record.step + 1}`);
      pace.tokens += tokens;
      pace.seconds += (performance.now() - began) / 1e3;
      record.step++;
      record.lossSum += loss;
      const epoch = `epoch ${position.epoch + 1}/${this.stage.epochs}`;
      bar.update(record.step, `loss ${this.#meanLoss().toFixed(3)}  ${speed()}  ${epoch}`);
      await this.#evaluateIfDue();
      if (record.step < steps && clocks().wall - this.#saved.wall > this.#interval) await this.#checkpoint();
    }
    record.finished = true;
    await this.#checkpoint();
    const { step, scores } = record.chosen!;
    const kept = describeScores(scores) && `; kept step ${formatCount(step)}, ${describeScores(scores)}`;
    bar.finish(`${counted(steps, "step")} at ${speed()}${kept}`);
  }

  #requireFinite(value: number, what: string): void {
    if (Number.isFinite(value)) return;
    throw new Failure(`${this.name} diverged: ${what} is ${value}. Lower the learning rate with --set.`);
  }

  #meanLoss(): number {
    const { lossSum, step, curve } = this.#record;
    return lossSum / (step - (curve.at(-1)?.step ?? 0));
  }

  async #evaluateIfDue(): Promise<void> {
    const { stage } = this;
    const record = this.#record;
    const { step } = record;
    const { evaluations, steps } = this.#schedule;
    if (step === 0 || !evaluations.includes(step) || record.curve.at(-1)?.step === step) return;

    const scores = (await stage.evaluate?.()) ?? {};
    for (const [name, value] of Object.entries(scores)) this.#requireFinite(value, `dev ${name} at step ${step}`);
    const loss = this.#meanLoss();
    record.curve.push({ stage: this.name, step, values: { loss, ...scores } });
    record.lossSum = 0;
    const line = `${this.name}  step ${formatCount(step)}/${formatCount(steps)}  loss ${loss.toFixed(3)}`;
    this.context.progress.note(`${line}  ${describeScores(scores)}`.trimEnd());

    const selects = stage.evaluate && stage.keep !== "last";
    if (selects ? improves(scores, record.chosen?.scores, stage.keep) : step === steps) {
      this.checkpoints.writeWeights(step, stage.result());
      record.chosen = { step, scores };
      if (step < steps) await this.#checkpoint();
    }
  }

  async #checkpoint(): Promise<void> {
    const record = this.#record;
    const began = clocks();
    if (!record.finished && record.step !== this.#saved.step) {
      this.checkpoints.writeState(record.step, (path) => this.stage.save(path));
    }
    const now = clocks();
    record.seconds += now.wall - this.#saved.wall;
    record.cpuSeconds += now.cpu - this.#saved.cpu;
    await this.checkpoints.commit(record);
    this.#saved = { step: record.step, ...now };
    this.#interval = Math.max(CHECKPOINT_EVERY_SECONDS, (clocks().wall - began.wall) / SAVING_SHARE);
  }
}

export function stageFolder(parent: string, name: string): string {
  return join(parent, "stages", name.replace(/[^\w-]+/g, "-"));
}

export function checkpointsOf({ seed, config }: TrainingContext, name: string, folder: string): Checkpoints {
  return new Checkpoints(folder, [name, seed, config]);
}

/**
 * Trains a stage, or takes it up where it stopped, with the same result as an unbroken run. `name` is shown in
 * progress and curves, and must be unique within the run.
 */
export async function train<Batch>(
  context: TrainingContext,
  name: string,
  open: OpenStage<Batch>,
): Promise<TrainedStage> {
  const checkpoints = checkpointsOf(context, name, stageFolder(context.folder, name));
  const damage = await checkpoints.damage();
  if (damage) {
    context.progress.note(`${damage} So ${name} starts again.`);
    checkpoints.discard();
  }
  if (!checkpoints.trained()) {
    const stage = await open();
    try {
      await new Sitting(context, name, stage, checkpoints).run();
    } finally {
      stage.close?.();
    }
  }
  return checkpoints.trained()!;
}
