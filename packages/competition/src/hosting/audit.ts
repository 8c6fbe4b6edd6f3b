import { db, type Transaction } from "@stancebench/db/client";
import { findOrganisedTask } from "../tasks/access";
import type { Viewer } from "../viewer";
import type { AuditLog } from "../views/hosting";
import { type PageQuery, pageFrom } from "../views/paging";

export type Recorder = (action: string, summary: string) => Promise<void>;

/** Whoever runs `stancebench admin` on the server. */
export const OPERATOR = "The site's operator";

type Actor = Viewer | typeof OPERATOR | undefined;

function nameOf(actor: Actor): string {
  if (actor === OPERATOR) return actor;
  const user = actor?.user;
  return user ? `${user.name} <${user.email}>${actor.viaToken ? ", by API token" : ""}` : "The site";
}

/** Writes in the transaction of the change, so that there is never one without the other. With no actor, the site acts. */
export function recorder(transaction: Transaction, by: Actor, taskId: string): Recorder {
  const actor = nameOf(by);
  return async (action, summary) => {
    await transaction.auditEntry.createMany({ data: { taskId, actor, action, summary } });
  };
}

/** "closesAt: none → 2027-03-01T12:00:00.000Z" for each field that differs. Long texts are only named. */
export function describeChanges(before: object, after: object): string {
  const shown = (value: unknown): string => (value instanceof Date ? value.toISOString() : String(value ?? "none"));
  const changes = Object.entries(after).flatMap(([name, value]) => {
    const [from, to] = [shown(before[name as keyof object]), shown(value)];
    if (value === undefined || from === to) return [];
    return from.length + to.length > 200 || /\n/.test(from + to) ? `${name} rewritten` : `${name}: ${from} → ${to}`;
  });
  return changes.join("; ");
}

/** Newest first. */
export async function auditLog(viewer: Viewer, taskId: string, query: PageQuery = {}): Promise<AuditLog | undefined> {
  if (!(await findOrganisedTask(viewer, taskId))) return undefined;
  const where = { taskId };
  const { rows, ...paging } = await pageFrom(query, db().auditEntry.count({ where }), (range) =>
    db().auditEntry.findMany({ where, orderBy: { id: "desc" }, ...range }),
  );
  const entries = rows.map(({ id, createdAt, actor, action, summary }) => ({
    id,
    at: createdAt.toISOString(),
    actor,
    action,
    summary,
  }));
  return { ...paging, entries };
}
