import { describeSize } from "@stancebench/formats/limits";
import { TABLE_LIMITS } from "@stancebench/tasks/authoring/task-data";

export const SIZE_LIMIT: string = describeSize(TABLE_LIMITS.uploadBytes);

/** Gives the site's answer, or throws a sentence for the organiser. */
export async function sendTables<Reply>(
  path: string,
  files: File[],
  fields: Record<string, string> = {},
): Promise<Reply> {
  const size = files.reduce((sum, file) => sum + file.size, 0);
  if (size > TABLE_LIMITS.uploadBytes) {
    throw new Error(
      `That is ${describeSize(size)}, and the limit is ${SIZE_LIMIT}. Zip or gzip it, or leave out columns.`,
    );
  }
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  for (const file of files) body.append("file", file);
  const reply = await fetch(`/api/v1/authoring/${path}`, { method: "POST", body })
    .then((response) => response.json())
    .catch(() => {
      // A browser won't read a chosen file once it has changed on disk.
      throw new Error("The site did not answer. If you have changed a file since you chose it, choose it again.");
    });
  const failure = reply.error ?? reply.problems?.[0].message;
  if (failure) throw new Error(failure);
  return reply;
}
