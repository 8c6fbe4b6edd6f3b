import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import type { PublishedResult } from "@stancebench/tasks/published";
import { typedLine } from "../typed-text";

export const MAX_TEAM_NAME = 80;

/** Names that a reader could take for one another have the same key. */
export function nameKey(name: string): string {
  return name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\s|\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();
}

export function teamName(typed: string): string {
  const name = typedLine(typed, "A team's name", { max: MAX_TEAM_NAME });
  if (!nameKey(name)) throw new UsageError("A team's name cannot be empty.");
  return name;
}

/** Boards mark each row's kind. This also keeps a team from borrowing such a row's name, or its mark. */
export async function refuseBorrowedName(name: string): Promise<void> {
  const key = nameKey(name);
  const [references, tasks] = await Promise.all([
    db().team.count({ where: { kind: "reference", nameKey: key } }),
    db().task.findMany({ where: { draft: false }, select: { published: true } }),
  ]);
  const published = tasks.flatMap((task) => task.published as unknown as PublishedResult[]);
  if (
    references > 0 ||
    published.some((result) => nameKey(result.name) === key) ||
    /[([](reference|reported)/.test(key)
  ) {
    throw new UsageError(`"${name}" could be taken for a reference system or a published result. Choose another name.`);
  }
}
