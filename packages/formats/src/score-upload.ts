import type { Predictions } from "@stancebench/core/predictions";
import type { Problem, Refusal } from "@stancebench/core/problem";
import type { Report } from "@stancebench/core/report";
import { scorePredictions } from "@stancebench/core/score";
import { readPredictions, type Upload } from "./predictions/read";

/** The one road to a score: an upload, `stancebench score` and a bench run all end here. */
export async function scoreUpload(upload: Upload): Promise<{ report: Report; predictions: Predictions } | Refusal> {
  const read = await readPredictions(upload);
  if ("problems" in read) return read;
  const { predictions, warnings } = read;
  return { report: scorePredictions(upload.task, upload.gold, predictions, warnings), predictions };
}

/** Whether a file would be scored, without scoring it. */
export async function checkUpload(upload: Upload): Promise<{ subtasks: string[]; warnings: Problem[] } | Refusal> {
  const read = await readPredictions(upload);
  return "problems" in read ? read : { subtasks: Object.keys(read.predictions), warnings: read.warnings };
}
