import { Readable } from "node:stream";
import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { fileStore } from "./store";

/** The first migration's entry in the ledger has an id that no other database shares. */
export async function siteId(): Promise<string> {
  const [first] = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM _prisma_migrations ORDER BY migration_name, started_at LIMIT 1`;
  return first!.id;
}

async function isMarked(): Promise<boolean> {
  return (await fileStore().list("sites/")).includes(`sites/${await siteId()}`);
}

/** Leaves an empty file by which runners know the site's store from any other. */
export async function markStore(): Promise<void> {
  if (!(await isMarked())) await fileStore().write(`sites/${await siteId()}`, Readable.from([]));
}

export async function requireSiteStore(): Promise<void> {
  if (await isMarked()) return;
  throw new UsageError(
    `${fileStore().location} is not this site's file store, so uploaded models and checkpoints would be out of reach. ` +
      "Set STANCEBENCH_STORE to the same bucket or shared folder here and on the site, and start the site first.",
  );
}
