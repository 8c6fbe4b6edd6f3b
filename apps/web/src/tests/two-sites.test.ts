import { execFileSync } from "node:child_process";
import { createOrganiserToken } from "@stancebench/competition/accounts/tokens";
import { addTeam } from "@stancebench/competition/teams/operated";
import { flipped, hostContest, predictions } from "@stancebench/competition/testing/contest";
import { person } from "@stancebench/competition/testing/fixture";
import { db } from "@stancebench/db/client";
import { findBinaries } from "@stancebench/db/embedded/binaries";
import { describeNeeding } from "@stancebench/testing/prerequisites";
import { expect, it, vi } from "vitest";
import { useSites } from "./sites";

const PATIENCE = { timeout: 240_000, interval: 100 };

describeNeeding("postgres", findBinaries().length > 0, "two sites on one database", () => {
  const sites = useSites(2);

  function post(site: number, token: string, path: string, bytes: Uint8Array) {
    const body = new FormData();
    body.set("file", new File([bytes], "file.csv"));
    const headers = { authorization: `Bearer ${token}` };
    return fetch(`${sites[site % 2]!.url}/api/v1/tasks/${path}`, { method: "POST", headers, body });
  }

  async function get(site: number, token: string, path: string) {
    return (
      await fetch(`${sites[site % 2]!.url}/api/v1/tasks/${path}`, { headers: { authorization: `Bearer ${token}` } })
    ).json();
  }

  const upload = (site: number, token: string, task: string, right: number) =>
    post(site, token, `${task}/phases/test/submissions`, predictions(right, right).files[0]!.bytes);

  it.each([
    ["daily", { dailyLimit: 5 }, 429],
    ["total", { dailyLimit: null, totalLimit: 5 }, 403],
  ])("store exactly 5 of 50 simultaneous uploads against a %s quota of 5", async (task, phase, refusal) => {
    await hostContest(await person(), task, { phase });
    const { token, teamId } = await addTeam(`Rush ${task}`);
    const replies = await Promise.all(Array.from({ length: 50 }, (_, at) => upload(at, token, task, at)));
    expect(replies.map(({ status }) => status).sort()).toEqual([...Array(5).fill(201), ...Array(45).fill(refusal)]);
    const acknowledged = await Promise.all(
      replies.filter(({ ok }) => ok).map(async (reply) => (await reply.json()).id),
    );
    const stored = await db().submission.findMany({ where: { teamId } });
    expect(stored.map(({ id }) => id).sort()).toEqual(acknowledged.sort());
    expect(await db().refusal.count({ where: { teamId } })).toBe(45);
  });

  it("charge 20 simultaneous copies of one file once", async () => {
    await hostContest(await person(), "copies");
    const { token } = await addTeam("Copier");
    const replies = await Promise.all(Array.from({ length: 20 }, (_, at) => upload(at, token, "copies", 7)));
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([201]));
    expect((await get(0, token, "copies/phases/test/quota")).quota.remaining).toBe(4);
  });

  /** Takes a lock, waits until a runner is stuck behind it in `statement`, and kills both sites' web and runner processes. */
  async function killAt(lock: string, statement: string, meanwhile: () => Promise<unknown>) {
    await db().$transaction(
      async (transaction) => {
        await transaction.$executeRawUnsafe(lock);
        await meanwhile();
        await vi.waitUntil(async () => {
          const stuck = await db().$queryRaw<
            { query: string }[]
          >`SELECT query FROM pg_stat_activity WHERE wait_event_type = 'Lock'`;
          return stuck.some(({ query }) => query.includes(statement));
        }, PATIENCE);
        const children = execFileSync("pgrep", ["-P", sites.map((site) => site.process.pid).join()], {
          encoding: "utf8",
        });
        const pids = children.trim().split("\n").map(Number);
        expect(pids).toHaveLength(4);
        for (const pid of pids) process.kill(pid, "SIGKILL");
      },
      { timeout: PATIENCE.timeout },
    );
  }

  it("never show a mixed board, and lose nothing, when killed while re-scoring and again while switching", {
    timeout: 600_000,
  }, async () => {
    const organiser = await hostContest(await person(), "killed");
    const { token } = await createOrganiserToken(organiser, "killed", "script");
    const teams = [];
    for (let at = 0; at < 8; at++) teams.push(await addTeam(`Team ${at}`));
    const ids: string[] = [];
    for (let at = 0; at < 32; at++)
      ids.push((await (await upload(at, teams[at % 8]!.token, "killed", 20 + at)).json()).id);

    // Every file has the first ten rows right, so each loses ten by the correction.
    const read = async (site: number) => {
      const { signature, entries } = await get(site, token, "killed/phases/test/leaderboard");
      return JSON.stringify([signature, entries.map(({ scores }) => Math.round(scores.accuracy * 97))]);
    };
    const seen = new Set([await read(0)]);
    let watching = true;
    const watcher = (async () => {
      for (let turn = 0; watching; turn++) {
        // The sites are down for part of the time.
        await read(turn).then(
          (board) => seen.add(board),
          () => {},
        );
        await new Promise((resolve) => setTimeout(resolve, 50));
      }
    })();
    const progress = async () => (await get(0, token, "killed/corrections")).corrections[0];
    const sitesAreBack = () => vi.waitFor(() => Promise.all([read(0), read(1)]), PATIENCE);

    try {
      const rows = [...Array(10).keys()];
      const holdSwitch = `SELECT FROM "Phase" WHERE "taskId" = 'killed' FOR NO KEY UPDATE`;
      await killAt(holdSwitch, 'UPDATE "public"."Phase"', async () => {
        await killAt(`SELECT FROM "Submission" WHERE id = '${ids[15]}' FOR UPDATE`, 'INSERT INTO "Score"', async () => {
          expect(
            (await post(0, token, "killed/splits/test/corrections?reason=Typos", flipped(rows).bytes)).status,
          ).toBe(202);
        });
        expect(await db().score.count({ where: { submissionId: { in: ids } } })).toSatisfy(
          (count) => count > 64 && count < 128,
        );
        expect(new Set(await sitesAreBack())).toEqual(seen);
        expect(seen.size).toBe(1);
      });
      await sitesAreBack();
      await vi.waitUntil(async () => (await progress()).state === "applied", PATIENCE);
      for (const board of await sitesAreBack()) seen.add(board);
    } finally {
      watching = false;
      await watcher;
    }

    const [before, after, ...others] = [...seen].map((board) => JSON.parse(board));
    expect([before[1], after[1], others]).toEqual([
      [51, 50, 49, 48, 47, 46, 45, 44],
      [41, 40, 39, 38, 37, 36, 35, 34],
      [],
    ]);
    expect(after[0]).not.toBe(before[0]);
    expect(await progress()).toMatchObject({ done: 32, total: 32, dropped: 0 });
    expect(await db().score.count({ where: { submissionId: { in: ids } } })).toBe(128);
    expect(await db().auditEntry.count({ where: { taskId: "killed", action: "apply-correction" } })).toBe(1);
  });
});
