import { UsageError } from "@stancebench/core/errors";
import type { ScoreMatrix } from "@stancebench/core/metrics/definition";
import { LOCAL_LIMITS } from "@stancebench/formats/limits";
import { parseMetricText } from "@stancebench/formats/metric-text";
import { parseDecimal } from "@stancebench/formats/predictions/labels";
import { quoted } from "@stancebench/formats/refused";
import type { MetricChoice } from "@stancebench/tasks/authoring/choices";
import { FAKE_NEWS_MATRIX } from "@stancebench/tasks/authoring/metrics";
import { Cells } from "@stancebench/tasks/loaders/cells";
import { openTable } from "@stancebench/tasks/loaders/table";
import { readOneFile } from "./one-file";

const PER_GROUP = "@group";
const MATRIX = "matrix:";

/** A table with a row for each gold label, which stands first, and a column for each answer. */
async function readMatrix(path: string): Promise<ScoreMatrix> {
  const cells = new Cells(await openTable(await readOneFile(path), [], LOCAL_LIMITS), path);
  const [golds, ...answers] = cells.table.columns;
  if (answers.length === 0)
    throw new UsageError(`${path} needs a column of gold labels, then a column for each answer.`);
  const rows = golds!.values.map((_, row) => {
    const points = answers.map((column) => {
      const value = parseDecimal(cells.text(column, row) || "0");
      if (Number.isNaN(value)) throw cells.fault(row, `${quoted(cells.text(column, row))} is not a number.`);
      return [column.name, value];
    });
    return [cells.filled(golds!, row), Object.fromEntries(points)];
  });
  return Object.fromEntries(rows);
}

export async function parseMetric(typed: string): Promise<MetricChoice> {
  const perGroup = typed.endsWith(PER_GROUP);
  const text = perGroup ? typed.slice(0, -PER_GROUP.length) : typed;
  if (!text.startsWith(MATRIX)) return { ...parseMetricText(text, ["matrix:FILE", "matrix:fnc"]), perGroup };
  const source = text.slice(MATRIX.length);
  return { kind: "matrix", matrix: source === "fnc" ? FAKE_NEWS_MATRIX : await readMatrix(source), perGroup };
}
