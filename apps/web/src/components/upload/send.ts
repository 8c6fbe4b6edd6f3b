import type { Checked, SubmissionView } from "@stancebench/competition/views/submission";
import type { Problem } from "@stancebench/core/problem";
import { describeSize, UPLOAD_LIMITS } from "@stancebench/formats/limits";
import type { ReadOptions } from "@stancebench/formats/options";
import { pairsOf } from "@/lib/wording";

export type Outcome =
  | { kind: "scored"; submission: SubmissionView }
  | { kind: "checked"; checked: Checked }
  | { kind: "refused"; problems: Problem[] }
  | { kind: "failed"; message: string };

function failed(message: string): Outcome {
  return { kind: "failed", message };
}

/** A browser won't read a chosen file once it has changed on disk. */
async function isReadable(file: File): Promise<boolean> {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );
}

/** Adds the files and the choices to the form's own fields, and posts it. */
export async function sendUpload(url: string, body: FormData, files: File[], options: ReadOptions): Promise<Outcome> {
  if (files.length === 0) return failed("Choose a prediction file first.");
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > UPLOAD_LIMITS.uploadBytes) {
    const limit = describeSize(UPLOAD_LIMITS.uploadBytes);
    return failed(`This upload is ${describeSize(size)}, and the limit is ${limit}. Zip it, or leave out the texts.`);
  }
  for (const file of files) {
    if (!(await isReadable(file)))
      return failed(`${file.name} has changed or moved since you chose it. Choose it again.`);
    body.append("file", file);
  }
  if (options.subtask) body.set("subtask", options.subtask);
  for (const column of pairsOf(options.columns)) body.append("column", column);
  if (options.labelMap) body.set("labelMap", pairsOf(options.labelMap).join(","));

  try {
    const response = await fetch(url, { method: "POST", body });
    const reply = await response.json();
    if (response.ok) return reply.checked ? { kind: "checked", checked: reply } : { kind: "scored", submission: reply };
    return reply.problems ? { kind: "refused", problems: reply.problems } : failed(reply.error);
  } catch {
    return failed(
      "The site did not answer. Look in your team’s history to see whether the file arrived, then try again.",
    );
  }
}
