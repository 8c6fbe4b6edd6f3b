import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { db, type Transaction } from "@stancebench/db/client";
import { lockTask } from "../locks";
import { OPERATOR, type Recorder, recorder } from "./audit";
import { addInvitation } from "./organisers";

/** A change by whoever runs the server, who needs no account. It is how a task that has lost its organisers gets one. */
function operate<T>(taskId: string, change: (transaction: Transaction, record: Recorder) => Promise<T>): Promise<T> {
  return db().$transaction(async (transaction) => {
    const hosted = await transaction.task.findMany({ where: { builtIn: false }, select: { id: true } });
    const ids = hosted.map(({ id }) => id).sort();
    if (!ids.includes(taskId)) {
      throw new UsageError(
        `No organiser has made a task "${taskId}" on this site.${ids[0] ? ` Choose ${listed(ids, "or")}.` : ""}`,
      );
    }
    await lockTask(transaction, taskId);
    return change(transaction, recorder(transaction, OPERATOR, taskId));
  });
}

/** The path of a link that makes one person an organiser of the task. */
export function newTaskOrganiserLink(taskId: string): Promise<string> {
  return operate(
    taskId,
    async (transaction, record) => (await addInvitation(transaction, record, taskId, "From the site's operator")).path,
  );
}

export function makeTaskOrganiser(taskId: string, address: string): Promise<{ name: string; email: string }> {
  return operate(taskId, async (transaction, record) => {
    const user = await transaction.user.findUnique({ where: { email: address.trim().toLowerCase() } });
    if (!user)
      throw new UsageError(`Nobody has signed up as ${address}. Leave the address out to get a one-time link.`);
    const { id: userId, name, email } = user;
    const { count } = await transaction.taskRole.createMany({
      data: { taskId, userId, role: "organiser" },
      skipDuplicates: true,
    });
    if (count > 0) await record("add-organiser", `Made ${name} <${email}> an organiser`);
    return { name, email };
  });
}
