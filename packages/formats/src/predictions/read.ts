import type { Predictions, SubtaskPredictions } from "@stancebench/core/predictions";
import type { Problem, Refusal } from "@stancebench/core/problem";
import type { NamedBytes } from "../bytes";
import { type Limits, UPLOAD_LIMITS } from "../limits";
import type { ReadOptions } from "../options";
import { fileName, orRefusal } from "../refused";
import { unpack } from "../unpack";
import { sheetsByPosition } from "./by-position";
import { sourcesIn } from "./columns";
import { type Contents, readContents } from "./contents";
import { expectationsOf, type TaskSplit } from "./expectation";
import { equalsGoldWarnings, refuseLeftoverGold } from "./gold-guard";
import { IdPositions } from "./id-positions";
import { idsByFile, sheetsOfLineFiles } from "./line-files";
import { nothingEntered, sourceProblems, unusedSheetWarnings } from "./locate";
import { type Match, matchRows } from "./match";
import { findMisfit } from "./misfit";
import { knownColumnTest } from "./names";
import type { Sheet, Target } from "./source";
import { targetsOf } from "./targets";
import { problemsOf, warningsOf } from "./verdict";

export interface Upload extends TaskSplit {
  /** One file, or a folder's files. */
  files: NamedBytes[];
  options?: ReadOptions;
  limits?: Limits;
  /** Check all released ids alike, so that no reply depends on a label or on which rows are scored. */
  hidden?: boolean;
  /** Other splits and tasks that the reader may be told of. Called only when a file does not fit. */
  elsewhere?: () => Promise<TaskSplit[]>;
}

export interface Accepted {
  predictions: Predictions;
  warnings: Problem[];
}

function inGoldOrder({ source: { target }, predictions }: Match, { gold }: TaskSplit): SubtaskPredictions {
  const { ids } = gold.subtasks[target.subtask.id]!;
  if (ids === target.ids) return predictions;
  const at = (values: ArrayLike<number>) => (id: string) => values[target.positions.get(id)!]!;
  const labels = Int32Array.from(ids, at(predictions.labels));
  return predictions.confidences
    ? { labels, confidences: Float64Array.from(ids, at(predictions.confidences)) }
    : { labels };
}

export function acceptMatches(matches: readonly Match[], split: TaskSplit): Accepted | Refusal {
  const problems = matches.flatMap(problemsOf);
  if (problems.length > 0) return { problems };
  return {
    predictions: Object.fromEntries(
      matches.map((match) => [match.source.target.subtask.id, inGoldOrder(match, split)]),
    ),
    warnings: matches.flatMap((match) => [...warningsOf(match), ...equalsGoldWarnings(match)]),
  };
}

function readTables(
  contents: Contents,
  { all, open }: Record<"all" | "open", Target[]>,
  upload: Upload,
): Accepted | Refusal {
  const options = upload.options ?? {};
  const sources = contents.sheets.flatMap((sheet) => sourcesIn(sheet, open, all, options));
  const problems = [...contents.problems, ...sourceProblems(sources, contents, open, options)];
  if (problems.length > 0) return { problems };
  if (sources.length === 0) return { problems: [nothingEntered(contents, open)] };
  const matches = sources.map(matchRows);
  if (!options.columns) for (const match of matches) refuseLeftoverGold(match, all);
  const result = acceptMatches(matches, upload);
  if ("warnings" in result) result.warnings.push(...unusedSheetWarnings(sources, contents));
  return result;
}

/** Reads the one-label-a-line files of each group against that group's ids, so that a problem names its own file. */
function readLineFiles(sheets: readonly Sheet[], target: Target, upload: Upload): Accepted | Refusal {
  const labels = new Int32Array(target.ids.length);
  const problems = sheets.flatMap((sheet) => {
    const positions = new IdPositions(sheet.ids);
    const match = matchRows({ target: { ...target, ids: sheet.ids, positions }, sheet, labels: sheet.columns[1]! });
    for (const [position, id] of sheet.ids.entries())
      labels[target.positions.get(id)!] = match.predictions.labels[position]!;
    return problemsOf(match);
  });
  if (problems.length > 0) return { problems };
  const { ids } = upload.gold.subtasks[target.subtask.id]!;
  return {
    predictions: { [target.subtask.id]: { labels: Int32Array.from(ids, (id) => labels[target.positions.get(id)!]!) } },
    warnings: [],
  };
}

function knownColumnsOf({ task, options }: Upload): (name: string) => boolean {
  return knownColumnTest(task.subtasks, Object.values(options?.columns ?? {}));
}

function readSorted(contents: Contents, targets: Record<"all" | "open", Target[]>, upload: Upload): Accepted | Refusal {
  const ids = upload.gold.subtasks[upload.task.subtasks[0]!.id]!.releasedIds;
  if (ids && contents.sheets.length === 0) {
    const sheets = sheetsByPosition(contents.idless, {
      ids,
      targets: targets.all,
      isKnownColumn: knownColumnsOf(upload),
    });
    return readTables({ ...contents, sheets }, targets, upload);
  }
  const lineFiles = contents.lineFiles(upload);
  const groups = idsByFile(upload);
  const isPooled = groups.size > 0 && contents.sheets.length === 0 && contents.idless[0]?.columns.length === 1;
  if (lineFiles.length === 0 && !isPooled) return readTables(contents, targets, upload);
  const { sheets, problems } = sheetsOfLineFiles(lineFiles, groups);
  const rival = contents.sheets.find((sheet) => sourcesIn(sheet, targets.open, targets.all, {}).length > 0);
  if (rival)
    problems.push({
      code: "ambiguous-file",
      message: `${fileName(rival.file)} and ${fileName(lineFiles[0]!.file)} could each be the predictions. Keep either the table or the files of lines.`,
    });
  return problems.length > 0 ? { problems } : readLineFiles(sheets, targets.open[0]!, upload);
}

/** From an upload's bytes to its predictions, or to all that is wrong with it. */
export function readPredictions(upload: Upload): Promise<Accepted | Refusal> {
  const { options = {}, limits = UPLOAD_LIMITS, elsewhere } = upload;
  return orRefusal(async () => {
    const targets = targetsOf(expectationsOf(upload, upload.hidden ?? false), options);
    const isKnownColumn = knownColumnsOf(upload);
    const contents = await readContents(await unpack(upload.files, limits), targets.all, { limits, isKnownColumn });
    const result = await orRefusal(() => readSorted(contents, targets, upload));
    if (!("problems" in result) || !elsewhere) return result;
    const evidence = { ids: new Set(contents.sheets.flatMap(({ ids }) => ids)), lineFiles: contents.lineFiles };
    const misfit = await findMisfit(evidence, upload, elsewhere);
    return misfit ? { problems: [misfit] } : result;
  });
}
