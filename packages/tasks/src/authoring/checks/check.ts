import type { LabelledItem } from "@stancebench/core/item";
import { quoted } from "@stancebench/formats/refused";
import type { Finding } from "../findings";
import type { TaskData } from "../task-data";
import { duplicateFindings, type PlaceOf } from "./duplicates";
import { labelFindings } from "./labels";
import { leakFindings } from "./leaks";
import { scoringFindings } from "./scoring";

function placeById({ id, text }: LabelledItem): string {
  return `id ${quoted(id)} (${quoted(text, 30)})`;
}

/** All that is wrong or doubtful in a task's data, errors first. `earlier` holds what was found while making it. */
export async function checkTask(
  data: TaskData,
  { placeOf = placeById, earlier = [] }: { placeOf?: PlaceOf; earlier?: Finding[] } = {},
): Promise<Finding[]> {
  const findings = [
    ...(await scoringFindings(data)),
    ...leakFindings(data),
    ...duplicateFindings(data, placeOf),
    ...earlier,
    ...labelFindings(data, placeOf),
  ];
  return findings.sort((a, b) => a.severity.localeCompare(b.severity));
}
