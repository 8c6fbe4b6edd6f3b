import { type OpenDatabase, openDatabase } from "@stancebench/db/open";
import { offline } from "@stancebench/testing/offline";
import { scratchFolder } from "@stancebench/testing/scratch";
import { type Site, startSite } from "@stancebench/testing/site";
import { afterAll, beforeAll, vi } from "vitest";

/** Gives a suite this many running sites on one database, which is also this process's `db()`. */
export function useSites(count: number): Site[] {
  const [home, scratch] = [scratchFolder(), scratchFolder()];
  const sites: Site[] = [];
  let database: OpenDatabase;
  beforeAll(async () => {
    vi.stubEnv("STANCEBENCH_HOME", home);
    vi.stubEnv("DATABASE_URL", "");
    database = await openDatabase("site");
    const settings = { ...offline(scratch), STANCEBENCH_HOME: home, DATABASE_URL: database.url };
    while (sites.length < count) sites.push(await startSite(settings));
  });
  afterAll(async () => {
    await Promise.all(sites.map((site) => site.stop()));
    await database.close();
  });
  return sites;
}
