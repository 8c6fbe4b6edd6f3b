import { db } from "@stancebench/db/client";
import { Forbidden, NotFound } from "../errors";
import { mailVerification } from "../mail/messages";
import { mailIsOn } from "../mail/settings";
import type { Viewer } from "../viewer";
import { LINK_HOURS } from "./limits";
import { newAccountLink, readAccountLink, revokeAccountLinks } from "./links";
import { requirePerson } from "./viewers";

/** A site with no mail cannot confirm addresses, and so asks nobody to. */
export async function needsVerification(viewer: Viewer): Promise<boolean> {
  const { id } = requirePerson(viewer);
  return mailIsOn() && (await db().user.count({ where: { id, emailVerified: false } })) > 0;
}

export async function requireVerified(viewer: Viewer): Promise<void> {
  if (await needsVerification(viewer)) {
    throw new Forbidden("Confirm your email address first, by the link we sent. Your account page can send another.");
  }
}

export async function sendVerification(viewer: Viewer): Promise<void> {
  const { id, email } = requirePerson(viewer);
  if (!(await needsVerification(viewer))) return;
  await mailVerification(email, await newAccountLink("verify-email", { userId: id, mailed: true }, LINK_HOURS.verify));
}

export async function isVerificationLink(secret: string): Promise<boolean> {
  return (await readAccountLink("verify-email", secret)) !== undefined;
}

/** Needs the account's own session, or an address's owner could be led to confirm a stranger's account. */
export async function verifyEmail(viewer: Viewer, secret: string): Promise<void> {
  const { id } = requirePerson(viewer);
  const link = await readAccountLink("verify-email", secret);
  if (!link) throw new NotFound("This link has been used or has expired. Your account page can send another.");
  if (link.userId !== id) throw new Forbidden("This link is for another account. Sign in to that one first.");
  await db().$transaction(async (transaction) => {
    await transaction.user.update({ where: { id }, data: { emailVerified: true } });
    await revokeAccountLinks(transaction, "verify-email", id);
  });
}
