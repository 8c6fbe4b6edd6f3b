import { randomUUID } from "node:crypto";
import { db, type Transaction } from "@stancebench/db/client";
import { daysFromNow, newSecret, sha256 } from "../secrets";

/** Also the first part of the link's path. */
type Purpose = "verify-email" | "reset-password";

function usable(purpose: Purpose, secret: string): { identifier: string; expiresAt: { gt: Date } } {
  return { identifier: `${purpose}:${sha256(secret)}`, expiresAt: { gt: new Date() } };
}

export interface LinkGrant {
  userId: string;
  /** The organiser who made the link, if one did. */
  issuerId?: string;
  /** Whether it went to the account's address, so that using it proves the address. */
  mailed: boolean;
}

/** The path of a one-time link for an account. Only its hash is kept. */
export async function newAccountLink(purpose: Purpose, grant: LinkGrant, hours: number): Promise<string> {
  const secret = newSecret();
  const { identifier } = usable(purpose, secret);
  await db().verification.deleteMany({ where: { expiresAt: { lte: new Date() } } });
  await db().verification.create({
    data: { id: randomUUID(), identifier, value: JSON.stringify(grant), expiresAt: daysFromNow(hours / 24) },
  });
  return `/${purpose}/${secret}`;
}

export async function readAccountLink(purpose: Purpose, secret: string): Promise<LinkGrant | undefined> {
  const link = await db().verification.findFirst({ where: usable(purpose, secret) });
  return link ? (JSON.parse(link.value) as LinkGrant) : undefined;
}

/** True for just one of those who use a link at the same time. */
export async function spendAccountLink(transaction: Transaction, purpose: Purpose, secret: string): Promise<boolean> {
  return (await transaction.verification.deleteMany({ where: usable(purpose, secret) })).count > 0;
}

export async function revokeAccountLinks(transaction: Transaction, purpose: Purpose, userId: string): Promise<void> {
  await transaction.verification.deleteMany({
    where: { identifier: { startsWith: purpose }, value: { contains: `"userId":"${userId}"` } },
  });
}
