import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { siteId } from "@stancebench/competition/files/site-mark";
import type { Attempt } from "@stancebench/competition/jobs/attempts";
import { db } from "@stancebench/db/client";
import { readSettings } from "@stancebench/settings/settings";

function nameOf({ id, attempt }: Attempt): string {
  return `${id}.${attempt}`;
}

export function removeWorkFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true });
}

/** An empty folder for one attempt. It first removes any that a crash of this machine left. */
export async function makeWorkFolder(attempt: Attempt): Promise<string> {
  const parent = join(readSettings().home, "work", await siteId());
  await mkdir(parent, { recursive: true, mode: 0o700 });
  const found = await readdir(parent);
  const running = await db().job.findMany({ where: { state: "running" }, select: { id: true, attempt: true } });
  const left = found.filter((name) => !running.map(nameOf).includes(name));
  for (const name of left) await removeWorkFolder(join(parent, name));
  const folder = join(parent, nameOf(attempt));
  await mkdir(folder);
  return folder;
}
