import { Forbidden } from "../errors";
import { typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import { changeSubmission } from "./change";

/** Takes a submission off the boards. Its place in the quota stays used, since its score has been seen. */
export async function withdraw(viewer: Viewer, id: string, typedReason = ""): Promise<void> {
  const reason = typedLine(typedReason, "A reason", { max: 500 });
  await changeSubmission(viewer, id, async ({ transaction, submission, title, record }) => {
    if (submission.withdrawnAt && !record) return;
    const data = { withdrawnAt: new Date(), withdrawnByOrganiser: Boolean(record), withdrawalReason: reason || null };
    await transaction.submission.updateMany({ where: { id }, data });
    await record?.("withdraw", `Withdrew ${title}${reason && `: ${reason}`}`);
  });
}

export function reinstate(viewer: Viewer, id: string): Promise<void> {
  return changeSubmission(viewer, id, async ({ transaction, submission, title, record }) => {
    if (!submission.withdrawnAt) return;
    if (submission.withdrawnByOrganiser && !record) {
      throw new Forbidden("An organiser withdrew this submission, so only an organiser can put it back.");
    }
    const data = { withdrawnAt: null, withdrawnByOrganiser: false, withdrawalReason: null };
    await transaction.submission.updateMany({ where: { id }, data });
    await record?.("reinstate", `Put back ${title}`);
  });
}
