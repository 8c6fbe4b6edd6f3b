import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { NotFound } from "../errors";
import { daysFromNow, newSecret, sha256 } from "../secrets";
import type { Viewer } from "../viewer";
import { ORGANISER_LINK_DAYS } from "./limits";
import { requirePerson } from "./viewers";

function usable(secret: string): { secretHash: string; expiresAt: { gt: Date } } {
  return { secretHash: sha256(secret), expiresAt: { gt: new Date() } };
}

export async function hasOrganiser(): Promise<boolean> {
  return (await db().user.count({ where: { organiser: true } })) > 0;
}

/** The path of a link that makes one person an organiser. Earlier links stop working, as logs may have kept them. */
export async function newOrganiserLink(): Promise<string> {
  const secret = newSecret();
  await db().$transaction([
    db().organiserLink.deleteMany(),
    db().organiserLink.create({ data: { secretHash: sha256(secret), expiresAt: daysFromNow(ORGANISER_LINK_DAYS) } }),
  ]);
  return `/organiser/${secret}`;
}

export async function isOrganiserLink(secret: string): Promise<boolean> {
  return (await db().organiserLink.count({ where: usable(secret) })) > 0;
}

export async function claimOrganiserLink(viewer: Viewer, secret: string): Promise<void> {
  const { id } = requirePerson(viewer);
  await db().$transaction(async (transaction) => {
    const { count } = await transaction.organiserLink.deleteMany({ where: usable(secret) });
    if (count === 0) {
      throw new NotFound("This link has been used or has expired. `stancebench admin add-organiser` makes a new one.");
    }
    await transaction.user.update({ where: { id }, data: { organiser: true } });
  });
}

export async function makeOrganiser(email: string): Promise<{ name: string; email: string }> {
  const [user] = await db().user.updateManyAndReturn({
    where: { email: email.trim().toLowerCase() },
    data: { organiser: true },
    select: { name: true, email: true },
  });
  if (!user) throw new UsageError(`Nobody has signed up as ${email}. Leave the address out to get a one-time link.`);
  return user;
}
