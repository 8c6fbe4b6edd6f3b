import { readFileSync } from "node:fs";
import { join } from "node:path";
import { correctGold } from "@stancebench/competition/corrections/start";
import { flipped, hostContest, predictions } from "@stancebench/competition/testing/contest";
import { send, teamOwner } from "@stancebench/competition/testing/fixture";
import { db } from "@stancebench/db/client";
import { findBinaries } from "@stancebench/db/embedded/binaries";
import { connectClient } from "@stancebench/db/migrate";
import { openDatabase } from "@stancebench/db/open";
import { describeNeeding } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it, onTestFinished, vi } from "vitest";
import { startRunner } from "./runner";

const PATIENCE = { timeout: 60_000, interval: 100 };

describeNeeding("postgres", findBinaries().length > 0, "a runner", () => {
  const home = scratchFolder();

  it("finishes a correction during which its database was killed", async () => {
    const settings = { STANCEBENCH_HOME: home, DATABASE_URL: "", STANCEBENCH_DATABASE_ENGINE: "postgres" };
    const own = { STANCEBENCH_JOBS: "none", STANCEBENCH_LEASE_SECONDS: "3" };
    for (const [name, value] of Object.entries({ ...settings, ...own })) vi.stubEnv(name, value);
    const database = await openDatabase("site");
    onTestFinished(() => database.close());
    const organiser = await hostContest(await teamOwner("Ant"), "killed");
    await send(organiser, "killed", predictions(40, 40));
    const runner = await startRunner(database.url);
    onTestFinished(() => runner.stop());

    // The correction stops at this lock, with its job taken.
    const holder = await connectClient(database.url);
    await holder.query('BEGIN; SELECT FROM "Submission" FOR UPDATE');
    const { id } = await correctGold(organiser, "killed", "test", { file: flipped([0]), reason: "A typo" });
    const waiting = () => db().$executeRaw`SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'`;
    await vi.waitUntil(waiting, PATIENCE);
    // SIGQUIT ends every one of the server's processes at once, as a crash does.
    process.kill(Number.parseInt(readFileSync(join(home, "postgres", "postmaster.pid"), "utf8"), 10), "SIGQUIT");

    await vi.waitFor(
      async () => expect(await db().correction.findUnique({ where: { id } })).toMatchObject({ state: "applied" }),
      PATIENCE,
    );
  });
});
