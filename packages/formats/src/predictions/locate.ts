import type { Problem } from "@stancebench/core/problem";
import { listed } from "@stancebench/core/wording";
import type { ReadOptions } from "../options";
import { fileName, quoted } from "../refused";
import { rowCount, type Table } from "../table/table";
import { columnNames, describeColumns } from "./columns";
import type { Contents } from "./contents";
import type { Sheet, Source, Target } from "./source";

function labelColumnProblem(sheet: Sheet, cause: string): Problem {
  const others = sheet.columns.filter((column) => column !== sheet.idColumn);
  const has = others.length > 0 ? ` Beside its ids it has ${describeColumns(others)}.` : "";
  const message = `${fileName(sheet.file)} has no ${cause}.${has} Rename or fill the column with your predictions, or choose it (--column SUBTASK=NAME).`;
  return {
    code: "no-label-column",
    message,
    file: sheet.file,
    choice: { option: "column", values: columnNames(others) },
  };
}

function idColumnProblem(table: Table): Problem {
  const message = `${fileName(table.file)} has no id column: its header names ${describeColumns(table.columns) || "nothing"}. Add a column called "id", with the ids as they were released.`;
  return { code: "no-id-column", message, file: table.file };
}

/** Why an upload enters no subtask at all. */
export function nothingEntered({ sheets, idless }: Contents, targets: readonly Target[]): Problem {
  const names = listed([...new Set([...targets.map(({ subtask }) => quoted(subtask.id)), '"label"'])], "or");
  if (sheets[0]) return labelColumnProblem(sheets[0], `labels in a column called ${names}`);
  const table = idless.find((table) => rowCount(table) > 0);
  return table ? idColumnProblem(table) : { code: "empty", message: "The file holds no predictions: it has no rows." };
}

/** Each subtask may have one source at most, and must have one if its column was chosen. */
export function sourceProblems(
  sources: readonly Source[],
  { sheets }: Contents,
  targets: readonly Target[],
  { columns }: ReadOptions,
): Problem[] {
  return targets.flatMap((target): Problem[] => {
    const { id } = target.subtask;
    const files = sources.filter((source) => source.target === target).map(({ sheet }) => fileName(sheet.file));
    if (files.length === 0 && columns && sheets[0])
      return [labelColumnProblem(sheets[0], `column ${quoted(columns[id]!)}`)];
    if (files.length < 2) return [];
    return [
      {
        code: "ambiguous-file",
        message: `${listed(files.slice(0, 5))} could each be the ${id} predictions. Keep just one.`,
        subtask: id,
      },
    ];
  });
}

/** Tables with ids that were not read, in case their sender thinks that they were. */
export function unusedSheetWarnings(sources: readonly Source[], { sheets }: Contents): Problem[] {
  return sheets
    .filter((sheet) => !sources.some((source) => source.sheet === sheet))
    .slice(0, 5)
    .map(({ file }) => ({
      code: "ignored-input",
      message: `${fileName(file)} has no label column that applies, so it was not scored.`,
      file,
    }));
}
