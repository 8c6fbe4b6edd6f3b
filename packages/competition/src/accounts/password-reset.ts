import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { log } from "@stancebench/settings/log";
import { hashPassword } from "better-auth/crypto";
import { Forbidden, NotFound } from "../errors";
import { mailPasswordReset } from "../mail/messages";
import { mailIsOn } from "../mail/settings";
import type { Viewer } from "../viewer";
import { LINK_HOURS, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "./limits";
import { type LinkGrant, newAccountLink, readAccountLink, revokeAccountLinks, spendAccountLink } from "./links";
import { normalEmail } from "./sessions";
import { requirePerson, viewerOf } from "./viewers";

const PURPOSE = "reset-password";
const CREDENTIAL = { providerId: "credential" };

function findAccount(email: string): Promise<{ id: string; email: string } | null> {
  return db().user.findUnique({ where: { email: normalEmail(email), accounts: { some: CREDENTIAL } } });
}

async function requireAccount(email: string): Promise<string> {
  const user = await findAccount(email);
  if (!user) throw new UsageError(`Nobody has signed up as ${normalEmail(email)}.`);
  return user.id;
}

/** Says nothing of whether the address has an account. */
export async function requestPasswordReset(email: string): Promise<void> {
  if (!mailIsOn()) throw new UsageError("This site sends no email. Ask its organiser for a link.");
  const user = await findAccount(email);
  if (!user) return;
  const path = await newAccountLink(PURPOSE, { userId: user.id, mailed: true }, LINK_HOURS.mailedReset);
  await mailPasswordReset(user.email, path);
}

/** For whoever runs the server, who could change the database anyway. */
export async function operatorResetLink(email: string): Promise<string> {
  return newAccountLink(PURPOSE, { userId: await requireAccount(email), mailed: false }, LINK_HOURS.issuedReset);
}

/** Whoever holds a link can enter the account, so the account must open no door that is shut to the link's maker. */
async function mayReset(issuer: Viewer, userId: string): Promise<boolean> {
  const target = await viewerOf(userId);
  if (!issuer.organiser || target.organiser || target.organises.length > 0) return false;
  const elsewhere = await db().registration.count({
    where: {
      teamId: { in: target.teams.map(({ id }) => id) },
      task: { builtIn: false, id: { notIn: issuer.organises } },
    },
  });
  return elsewhere === 0;
}

/** For the site's organisers, where there is no mail. Organising a task is not enough. */
export async function issueResetLink(viewer: Viewer, email: string): Promise<string> {
  const issuerId = requirePerson(viewer).id;
  if (!viewer.organiser) throw new Forbidden("Only an organiser of the whole site can do that.");
  if (mailIsOn()) throw new Forbidden("This site sends email, so people reset their own passwords.");
  const userId = await requireAccount(email);
  if (!(await mayReset(viewer, userId))) {
    throw new Forbidden(
      "That account is an organiser's, or takes part in a task that you do not organise. " +
        "Whoever runs the server can make its link, with `stancebench admin reset-password`.",
    );
  }
  log.info("Password reset link issued", { issuerId, userId });
  return newAccountLink(PURPOSE, { userId, issuerId, mailed: false }, LINK_HOURS.issuedReset);
}

/** Either side's rights may have changed since an organiser made the link. */
async function usableLink(secret: string): Promise<LinkGrant | undefined> {
  const link = await readAccountLink(PURPOSE, secret);
  return link?.issuerId && !(await mayReset(await viewerOf(link.issuerId), link.userId)) ? undefined : link;
}

/** The address of the account that a link resets. */
export async function readResetLink(secret: string): Promise<string | undefined> {
  const link = await usableLink(secret);
  return link && (await viewerOf(link.userId)).user?.email;
}

/** Someone else may have had the account, so its sessions and API tokens end too. Returns its address. */
export async function resetPassword(secret: string, password: string): Promise<string> {
  if (password.length < MIN_PASSWORD_LENGTH || password.length > MAX_PASSWORD_LENGTH) {
    throw new UsageError(`A password needs ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters.`);
  }
  const gone = new NotFound("This link has been used or has expired. Ask for a new one.");
  const link = await usableLink(secret);
  if (!link) throw gone;
  const { userId, mailed } = link;
  const hash = await hashPassword(password);
  const { email } = await db().$transaction(async (transaction) => {
    if (!(await spendAccountLink(transaction, PURPOSE, secret))) throw gone;
    await revokeAccountLinks(transaction, PURPOSE, userId);
    await transaction.account.updateMany({ where: { userId, ...CREDENTIAL }, data: { password: hash } });
    await transaction.session.deleteMany({ where: { userId } });
    await transaction.apikey.deleteMany({ where: { referenceId: userId } });
    return transaction.user.update({ where: { id: userId }, data: { emailVerified: mailed || undefined } });
  });
  log.info("Password reset", { userId });
  return email;
}
