import { UsageError } from "@stancebench/core/errors";
import type { Part } from "@stancebench/core/item";
import { hasParts, narrowToPart } from "@stancebench/core/parts";
import type { Predictions } from "@stancebench/core/predictions";
import type { Refusal } from "@stancebench/core/problem";
import type { Report } from "@stancebench/core/report";
import { scorePredictions } from "@stancebench/core/score";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { readLocalFiles } from "@stancebench/formats/local-files";
import { parseReadOptions, type TypedOptions } from "@stancebench/formats/options";
import type { TaskSplit } from "@stancebench/formats/predictions/expectation";
import { orRefusal } from "@stancebench/formats/refused";
import { scoreUpload } from "@stancebench/formats/score-upload";
import { terminalProgress } from "../terminal/progress";

export interface ScoringOptions extends TypedOptions {
  task?: string;
  split?: string;
  part?: Part;
  gold?: string;
  goldColumn?: string;
  metric?: string;
}

export interface ScoredFile extends TaskSplit {
  report: Report;
  predictions: Predictions;
}

async function filesOf(file: string | NamedBytes): Promise<NamedBytes[]> {
  return typeof file === "string" ? readLocalFiles(file, LOCAL_LIMITS) : [file];
}

async function scoreOnTask(file: string | NamedBytes, options: ScoringOptions): Promise<ScoredFile | Refusal> {
  if (!options.task || !options.split) {
    throw new UsageError("Say what to score against: --task ID --split dev|test, or --gold FILE --metric METRIC.");
  }
  const [{ findTask }, { goldsAtHand, loadGold }] = await Promise.all([
    import("@stancebench/tasks/catalogue"),
    import("@stancebench/tasks/gold"),
  ]);
  const task = findTask(options.task);
  const reading = {
    options: parseReadOptions(options),
    files: await filesOf(file),
    limits: LOCAL_LIMITS,
  };
  const gold = await loadGold(task, options.split, { progress: terminalProgress });
  if (options.part && !hasParts(gold)) throw new UsageError(`The ${gold.split} split of ${task.id} has no parts.`);
  const result = await scoreUpload({ task, gold, ...reading, elsewhere: () => goldsAtHand(task) });
  if ("problems" in result) return result;
  if (!options.part) return { task, gold, ...result };
  const part = narrowToPart(gold, result.predictions, options.part);
  return { task, ...part, report: scorePredictions(task, part.gold, part.predictions, result.report.warnings) };
}

async function scoreOnGoldFile(
  file: string | NamedBytes,
  goldPath: string,
  options: ScoringOptions,
): Promise<ScoredFile | Refusal> {
  const { metric, goldColumn } = options;
  if (!metric) throw new UsageError("--gold needs --metric, such as macro_f1, accuracy, mcc or f1:LABEL[,LABEL].");
  const [gold, ...more] = await readLocalFiles(goldPath, LOCAL_LIMITS);
  if (!gold || more.length > 0) throw new UsageError("--gold takes one file.");
  const { scoreAgainstGoldFile } = await import("@stancebench/formats/gold-file");
  const files = await filesOf(file);
  return scoreAgainstGoldFile({
    gold,
    goldColumn,
    metric,
    files,
    options: parseReadOptions(options),
    limits: LOCAL_LIMITS,
  });
}

/** Scores a file on this machine, against a task's split or a user's gold file. */
export async function scoreFile(file: string | NamedBytes, options: ScoringOptions): Promise<ScoredFile | Refusal> {
  const result = await orRefusal(() =>
    options.gold ? scoreOnGoldFile(file, options.gold, options) : scoreOnTask(file, options),
  );
  const wrongCall = "problems" in result && result.problems.find(({ code }) => code === "bad-option");
  if (wrongCall) throw new UsageError(wrongCall.message);
  return result;
}
