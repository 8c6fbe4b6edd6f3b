import { listed } from "@stancebench/core/wording";
import { db, type Transaction } from "@stancebench/db/client";
import { Prisma } from "@stancebench/db/generated/client";
import { NotFound } from "../errors";
import type { Subject } from "../visibility";

export interface Split extends Required<Omit<Subject, "board" | "frozenAt" | "publishedAt">> {
  name: string;
  goldId: string;
  itemCount: number;
  /** It has gold that a phase can be scored against. */
  scored: boolean;
  /** Its labels were hidden, and teams have since been able to get them. */
  revealed: boolean;
}

export const SPLITS: Prisma.Sql = Prisma.sql`
  "Split" s JOIN "Task" t ON t.id = s."taskId" JOIN "GoldVersion" g ON g.id = s."goldId"
  CROSS JOIN LATERAL (
    SELECT CASE WHEN bool_and("opensAt" IS NOT NULL) THEN min("opensAt") END AS "opensAt", bool_or("withholdsItems") AS withheld
    FROM "Phase" WHERE "taskId" = s."taskId" AND "splitName" = s.name
  ) uses`;

/** The columns of `SPLITS` that visibility needs. A hidden split that no phase uses yet has not been released. */
export const SPLIT_SUBJECT: Prisma.Sql = Prisma.sql`
  s."taskId", t."builtIn", t.draft, t.registration = 'approved' OR t.terms IS NOT NULL AS restricted,
  s."goldPublic", s.revealed, s."goldId", g."privateSignature" IS NOT NULL AS parts,
  uses."opensAt" AS "releasedAt", coalesce(uses.withheld, NOT s."goldPublic") AS "itemsWithheld"`;

/** Of one task, or of all. */
export function splitsOf(taskId: string | undefined, client: Transaction = db()): Promise<Split[]> {
  return client.$queryRaw<Split[]>`
    SELECT s.name, g."itemCount", g.signature IS NOT NULL AS scored, ${SPLIT_SUBJECT}
    FROM ${SPLITS} WHERE ${taskId === undefined ? Prisma.sql`true` : Prisma.sql`t.id = ${taskId}`}
    ORDER BY s.name`;
}

export function chooseSplit(splits: Split[], name: string): Split {
  const split = splits.find((candidate) => candidate.name === name);
  if (split) return split;
  throw new NotFound(
    `This task has no split "${name}". Choose ${listed(
      splits.map((other) => other.name),
      "or",
    )}.`,
  );
}
