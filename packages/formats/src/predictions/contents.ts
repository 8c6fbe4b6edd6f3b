import type { Problem } from "@stancebench/core/problem";
import { counted } from "@stancebench/core/wording";
import type { Limits } from "../limits";
import { Refused, tooLarge } from "../refused";
import { UnevenTable } from "../table/delimited";
import { tablesIn } from "../table/read";
import { KEY_COLUMN, rowCount, type Table, type TableOptions } from "../table/table";
import type { Unpacked } from "../unpack";
import type { Expectation, TaskSplit } from "./expectation";
import { findIdColumn, namedIdColumn, readId, withHeader } from "./id-column";
import { groupOfPath, idsByFile, type LabelLines, readLabelLines } from "./line-files";
import type { Sheet } from "./source";

/** An upload's files, sorted by what they turned out to be. */
export interface Contents {
  sheets: Sheet[];
  /** Readable, but with no ids. */
  idless: Table[];
  /** Of files that were meant as predictions and cannot be read. */
  problems: Problem[];
  /** The files with no ids that are named after one of a split's groups. */
  lineFiles(split: TaskSplit): LabelLines[];
}

const DOCUMENT =
  /(^|\/)(readme|licen[cs]e|description|metadata)[^/]*$|\.(md|pdf|docx?|rtf|html?|tex|bib|py|ipynb|r|sh|log|ya?ml|png|jpe?g)$/i;
const DATA = /\.(csv|tsv|jsonl?|xlsx?|parquet)$/i;

/** Beside other files, one that cannot be read is only a problem if it was meant as predictions. */
function wasMeantAsPredictions(file: Unpacked, error: Refused): boolean {
  if (error.problem.code === "too-large") return true;
  return error instanceof UnevenTable ? namedIdColumn(error.table) !== undefined : DATA.test(file.name);
}

/** Any JSON object reads as a map from id to label, such as the config.json that people zip with their predictions. */
function isSettings({ idColumn, ids }: Sheet, expectations: readonly Expectation[]): boolean {
  return (
    idColumn.name === KEY_COLUMN &&
    !ids.some((id) => /\d{4}/.test(id) || expectations.some(({ positions }) => positions.has(id)))
  );
}

function toSheet(table: Table, expectations: readonly Expectation[]): Sheet | undefined {
  const idColumn = findIdColumn(table, expectations);
  return idColumn && { ...table, idColumn, ids: idColumn.values.map(readId) };
}

export async function readContents(
  all: readonly Unpacked[],
  expectations: readonly Expectation[],
  options: TableOptions,
): Promise<Contents> {
  const likely = all.filter(({ name }) => !DOCUMENT.test(name));
  const files = likely.length > 0 ? likely : all;
  const withoutIds = new Set(files);
  const contents: Contents = {
    sheets: [],
    idless: [],
    problems: [],
    lineFiles: (split) => lineFilesOf(withoutIds, split, options.limits),
  };
  let cells = 0;
  for (const file of files) {
    const tables = await tablesIn(file, options).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      if (files.length === 1 || wasMeantAsPredictions(file, error)) contents.problems.push(error.problem);
      return [];
    });
    for (const table of tables) {
      cells += rowCount(table) * table.columns.length;
      if (cells > options.limits.cells)
        throw tooLarge(file.name, `${counted(options.limits.cells, "cell")}, with the files beside it`);
      const sheet = toSheet(withHeader(table, expectations), expectations);
      if (sheet && sheet.ids.length > 0 && !(files.length > 1 && isSettings(sheet, expectations))) {
        contents.sheets.push(sheet);
        withoutIds.delete(file);
      } else contents.idless.push(table);
    }
  }
  return contents;
}

function lineFilesOf(files: Iterable<Unpacked>, split: TaskSplit, limits: Limits): LabelLines[] {
  const groups = [...idsByFile(split).keys()];
  return [...files]
    .filter(({ name, workbookParts }) => !workbookParts && groupOfPath(name, groups))
    .map((file) => readLabelLines(file, limits));
}
