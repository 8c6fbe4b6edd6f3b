import { randomUUID } from "node:crypto";
import { db } from "@stancebench/db/client";
import { beforeAll, describe, expect, it } from "vitest";
import { leaderboard } from "../boards/leaderboard";
import { TooManyRequests } from "../errors";
import { updatePhase } from "../hosting/phases";
import { updateTask } from "../hosting/settings";
import { listTeams, releasePerson, setAllowance, setTeamStatus } from "../hosting/teams";
import { holdPlace, releasePlace, submitHeld } from "../submissions/held";
import { getSubmission, teamHistory } from "../submissions/read";
import { FREE_UPLOADS_A_MINUTE, listRefusals, refusedFile } from "../submissions/refusals";
import { check, submit } from "../submissions/submit";
import { reinstate, withdraw } from "../submissions/withdraw";
import { splitData } from "../tasks/downloads";
import { requirePhase } from "../tasks/phases";
import { acceptInvitation, invite } from "../teams/invitations";
import { createTeam, removeMember } from "../teams/teams";
import { type ContestOptions, hostContest, hoursFromNow, predictions } from "../testing/contest";
import { person, refreshed, send, teamOwner, useDatabase } from "../testing/fixture";
import { VISITOR, type Viewer } from "../viewer";
import { chooseFinal } from "./finals";
import { register } from "./registration";
import { entryStatus } from "./status";

useDatabase();

let organiser: Viewer;
let ant: Viewer;
let bee: Viewer;

const idOf = (viewer: Viewer) => viewer.teams[0]!.id;
const at = (task: string) => ({ task, phase: "test" });
const quota = async (task: string) => (await entryStatus(ant, at(task), idOf(ant)))!.quota;
const broken = (text = "id,answer\nrow-000,perhaps") => ({
  files: [{ name: "broken.csv", bytes: Buffer.from(text) }],
  options: {},
});

async function host(task: string, phase: ContestOptions["phase"] = {}) {
  organiser = await hostContest(organiser, task, { phase });
  return requirePhase(ant, at(task));
}

async function join(owner: Viewer, newcomer: Viewer) {
  await acceptInvitation(newcomer, (await invite(owner, idOf(owner))).path.split("/").at(-1)!);
  return refreshed(newcomer);
}

beforeAll(async () => {
  [organiser, ant, bee] = [await person("Olga"), await teamOwner("Ant"), await teamOwner("Bee")];
});

describe("a quota", () => {
  it("is on by default, and counts a UTC day by when a file arrived", async () => {
    await host("days");
    expect(await quota("days")).toMatchObject({ remaining: 5, daily: { limit: 5 }, total: { limit: 100 } });
    await updatePhase(organiser, at("days"), { dailyLimit: 1, totalLimit: 2 });
    const sendAt = (right: number, instant: string) =>
      send(ant, "days", { ...predictions(right, 0), arrivedAt: new Date(instant) });
    await sendAt(1, "2020-05-01T00:00:00.000Z");
    await expect(sendAt(2, "2020-05-01T23:59:59.999Z")).rejects.toThrow("gets more at 2020-05-02 00:00:00 UTC");
    await sendAt(2, "2020-05-02T00:00:00.000Z");
    await expect(send(ant, "days", predictions(3, 0))).rejects.toThrow("its 2 submissions for this phase");
    await send(bee, "days", predictions(3, 0));
  });

  it("takes extra submissions once, and only when the ordinary ones are gone", async () => {
    await host("extra", { dailyLimit: 1 });
    await setAllowance(organiser, at("extra"), idOf(ant), { extra: 1 });
    await send(ant, "extra", predictions(1, 0));
    expect(await quota("extra")).toMatchObject({ remaining: 1, extra: { granted: 1, used: 0 } });
    await send(ant, "extra", predictions(2, 0));
    await expect(send(ant, "extra", predictions(3, 0))).rejects.toBeInstanceOf(TooManyRequests);
    expect(await quota("extra")).toMatchObject({ remaining: 0, total: { used: 1 }, extra: { used: 1 } });
  });

  it("does not charge the same predictions twice, however they are written", async () => {
    await host("repeats", { totalLimit: 1 });
    const first = await send(ant, "repeats", predictions(9, 9));
    const [header, ...rows] = predictions(9, 9).files[0]!.bytes.toString().split("\n");
    const rewritten = [header, ...rows.reverse()].join("\r\n").replaceAll(",", "\t").replaceAll("yes", "YES");
    expect((await send(ant, "repeats", broken(rewritten))).repeatOf).toBe(first.id);
    expect((await send(bee, "repeats", predictions(9, 9))).repeatOf).toBeUndefined();
  });

  it("charges a change to an unscored row like any other, or it would tell which rows are scored", async () => {
    await host("probe");
    await send(ant, "probe", predictions(9, 9, "yes"));
    expect((await send(ant, "probe", predictions(9, 9, "no"))).repeatOf).toBeUndefined();
    expect((await quota("probe")).remaining).toBe(3);
  });

  it("is not given back by withdrawing", async () => {
    await withdraw(ant, (await send(ant, "probe", predictions(1, 1))).id);
    expect((await quota("probe")).remaining).toBe(2);
  });

  it("is held by a submission still to be made, which counts by when it was asked for", async () => {
    const phase = await host("held", { totalLimit: 2 });
    async function hold() {
      const place = { id: randomUUID(), teamId: ant.teams[0]!.id, arrivedAt: new Date() };
      await holdPlace(phase, place, async () => {});
      return place;
    }
    const [first, second] = [await hold(), await hold()];
    await expect(hold()).rejects.toThrow("has used its 2");
    await releasePlace(second.id, db());
    expect((await quota("held")).remaining).toBe(1);

    await updatePhase(organiser, at("held"), { closesAt: new Date().toISOString() });
    const entry = { file: predictions(5, 5).files[0]! };
    expect(await submitHeld(second.id, entry)).toBeUndefined();
    expect([await submitHeld(first.id, entry), await submitHeld(first.id, entry)]).toEqual([
      { id: first.id },
      undefined,
    ]);
    await releasePlace(first.id, db());
    expect((await quota("held")).remaining).toBe(1);
    expect((await getSubmission(ant, first.id))!.submittedAt).toBe(first.arrivedAt.toISOString());
  });
});

describe("a refused file", () => {
  it("costs nothing, and is logged with its bytes for the organiser and its own team", async () => {
    const phase = await host("refused");
    await submit(ant, phase, broken("id,answer\nrow-000,ye\0s\n\ud800,no"));
    await submit(ant, phase, broken());
    expect((await quota("refused")).remaining).toBe(5);
    const { refusals, total } = (await listRefusals(organiser, "refused"))!;
    expect([total, refusals[0]!.team, refusals[0]!.problems[1]!.code]).toEqual([2, "Ant", "unknown-label"]);
    expect(Buffer.from((await refusedFile(ant, refusals[0]!.id))!.bytes).toString()).toContain("perhaps");
    expect(await listRefusals(bee, "refused", { team: idOf(ant) })).toBeUndefined();
  });

  it("has a rate limit of its own, and only the latest files are kept", async () => {
    const phase = await requirePhase(ant, at("refused"));
    await db().refusal.deleteMany({ where: { phaseId: phase.id } });
    // Dated ahead, so that they are within the minute however slow the machine is.
    const entry = () => ({ ...broken(), arrivedAt: new Date(hoursFromNow(1)) });
    for (let sent = 0; sent < FREE_UPLOADS_A_MINUTE; sent++) await submit(ant, phase, entry());
    await expect(submit(ant, phase, broken())).rejects.toThrow("refused or repeated files in a minute");
    expect(await db().refusal.count({ where: { phaseId: phase.id, bytes: { not: null } } })).toBe(3);
    await send(bee, "refused", predictions(1, 1));
  });
});

describe("a deadline", () => {
  it("goes by arrival, and can be extended for one team", async () => {
    const closesAt = new Date(hoursFromNow(-1));
    await host("late", { closesAt });
    await send(ant, "late", { ...predictions(1, 1), arrivedAt: closesAt });
    await expect(send(bee, "late", { ...predictions(1, 1), arrivedAt: new Date(+closesAt + 1) })).rejects.toThrow(
      "closed at",
    );
    expect((await listRefusals(organiser, "late"))!.refusals).toMatchObject([
      { team: "Bee", reason: expect.stringContaining("closed") },
    ]);
    await setAllowance(organiser, at("late"), idOf(bee), { closesAt: hoursFromNow(1) });
    await send(bee, "late", predictions(2, 2));
    await expect(send(ant, "late", predictions(2, 2))).rejects.toThrow("closed at");
  });

  it("keeps a split's items, and checks against them, until its phase opens", async () => {
    const phase = await host("early", { opensAt: new Date(hoursFromNow(1)) });
    expect(await splitData(ant, "early", "test")).toBeUndefined();
    expect(await splitData(ant, "early", "train")).toBeDefined();
    await expect(check(ant, phase, broken())).rejects.toThrow("released to you");
    await expect(submit(ant, phase, broken())).rejects.toThrow("opens at");
  });
});

describe("final submissions", () => {
  const standing = async (task: string, part: "public" | "private") =>
    (await leaderboard(organiser, at(task), { part }))!.entries[0]?.submissionId;

  it("are a team's last by default, while the public board shows its best", async () => {
    await host("finals");
    const [best, lucky, last] = [
      await send(ant, "finals", predictions(90, 10)),
      await send(ant, "finals", predictions(20, 80)),
      await send(ant, "finals", predictions(30, 30)),
    ];
    expect(last.final).toEqual({ chosen: false, subtasks: ["answer"] });
    expect([await standing("finals", "public"), await standing("finals", "private")]).toEqual([best.id, last.id]);
    await chooseFinal(ant, lucky.id, true);
    await chooseFinal(ant, best.id, true);
    expect(await standing("finals", "private")).toBe(best.id);
    await withdraw(ant, best.id);
    expect(await standing("finals", "private")).toBe(last.id);
    await reinstate(ant, best.id);
    expect(await standing("finals", "private")).toBe(best.id);
    await expect(chooseFinal(bee, last.id, true)).rejects.toThrow("no such submission");
  });

  it("count the best of several, without telling the team which that is, and are fixed at the deadline", async () => {
    await updatePhase(organiser, at("finals"), { finalLimit: 2 });
    const history = async () => (await teamHistory(ant, idOf(ant), at("finals")))!.submissions;
    const [last, lucky] = await history();
    await chooseFinal(ant, lucky!.id, true);
    expect(await standing("finals", "private")).toBe(lucky!.id);
    expect((await history()).map(({ final }) => final!.subtasks)).toEqual([[], ["answer"], ["answer"]]);
    await expect(chooseFinal(ant, last!.id, true)).rejects.toThrow("can choose 2");
    await expect(updatePhase(organiser, at("finals"), { finalLimit: 1 })).rejects.toThrow("already chosen more");
    await updatePhase(organiser, at("finals"), { closesAt: hoursFromNow(-0.001) });
    await expect(chooseFinal(ant, lucky!.id, false)).rejects.toThrow("closed at");
    await expect(withdraw(ant, lucky!.id)).rejects.toThrow("closed at");
  });
});

describe("registration", () => {
  it("can need terms and approval, which also guard the data", async () => {
    await host("gated");
    await updateTask(organiser, "gated", { registration: "approved", terms: "Cite us." });
    const upload = () => send(ant, "gated", predictions(1, 1));
    await expect(upload()).rejects.toThrow("Register your team");
    await expect(register(ant, "gated")).rejects.toThrow("must accept");
    expect((await register(ant, "gated", { acceptTerms: true })).status).toBe("pending");
    await expect(upload()).rejects.toThrow("waiting for an organiser");
    expect(await splitData(ant, "gated", "train")).toBeUndefined();
    await setTeamStatus(organiser, "gated", idOf(ant), { status: "approved" });
    await upload();
    expect([await splitData(ant, "gated", "train"), await splitData(VISITOR, "gated", "train")]).toEqual([
      expect.anything(),
      undefined,
    ]);
    await updateTask(organiser, "gated", { terms: "Cite us twice." });
    await expect(upload()).rejects.toThrow("terms have changed");
    expect((await register(ant, "gated", { acceptTerms: true })).status).toBe("approved");
    await upload();
  });

  it("caps a team's size, on entering and on joining", async () => {
    await host("small");
    await updateTask(organiser, "small", { maxTeamSize: 1 });
    const [pair, solo] = [await teamOwner("Pair"), await teamOwner("Solo")];
    await join(pair, await person());
    await expect(send(pair, "small", predictions(1, 1))).rejects.toThrow("can have 1 member, and this one has 2");
    await register(solo, "small");
    await expect(join(solo, await person())).rejects.toThrow("can have 1 member");
  });

  it("gives a person one team, even when two enter at once", async () => {
    await host("single");
    const owner = await teamOwner("First");
    await createTeam(owner, "Second");
    const both = await refreshed(owner);
    const results = await Promise.allSettled(
      both.teams.map(({ id }) => send(both, "single", { ...predictions(1, 1), teamId: id })),
    );
    expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
    const other = await teamOwner("Third");
    await register(other, "single");
    await expect(join(other, both)).rejects.toThrow("where you have another team");
  });

  it("brings no fresh quota to someone who leaves, unless an organiser lets them go", async () => {
    const owner = await teamOwner("Left");
    const member = await join(owner, await person("Mo"));
    await send(member, "single", predictions(1, 1));
    await removeMember(member, idOf(owner), member.user!.id);
    await createTeam(member, "Fresh");
    const fresh = await refreshed(member);
    await expect(register(fresh, "single")).rejects.toThrow("Mo has entered this task with another team");
    expect((await listTeams(organiser, "single", { q: "LEFT" }))!.teams[0]!.members).toMatchObject([
      { left: false },
      { name: "Mo", left: true },
    ]);
    await releasePerson(organiser, "single", member.user!.id);
    await register(fresh, "single");
  });
});
