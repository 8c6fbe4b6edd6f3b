import { db } from "@stancebench/db/client";
import { beforeAll, describe, expect, it } from "vitest";
import { comparedItems, compareSubmissions } from "./analysis/compare";
import { analyseSubmission, submissionItems } from "./analysis/submission";
import { hardItems, taskOverlap } from "./analysis/task";
import { boardPlot, exportBoard } from "./boards/exports";
import { leaderboard } from "./boards/leaderboard";
import { boardProgress, teamProgress } from "./boards/progress";
import { updateRankRanges } from "./boards/rank-ranges";
import { getSubmission, teamHistory } from "./submissions/read";
import { submit } from "./submissions/submit";
import { getTask } from "./tasks/catalogue";
import { splitData } from "./tasks/downloads";
import { requirePhase } from "./tasks/phases";
import { answers, installQuiz, person, quizTask, refreshed, send, teamOwner, useDatabase } from "./testing/fixture";
import { VISITOR, type Viewer } from "./viewer";

useDatabase();

const address = { task: "secret", phase: "test" };
let member: Viewer;
let rival: Viewer;
let organiser: Viewer;
let outsiders: Viewer[];
let ids: [string, string];

async function organiserOf(taskId: string) {
  const viewer = await person();
  await db().taskRole.create({ data: { taskId, userId: viewer.user!.id, role: "organiser" } });
  return refreshed(viewer);
}

const setPhase = (data: object) => db().phase.updateMany({ where: { taskId: "secret" }, data });

/** Everything that could give a label away. */
function analyses(viewer: Viewer) {
  return Promise.all([
    analyseSubmission(viewer, ids[0]),
    submissionItems(viewer, ids[0], {}),
    compareSubmissions(viewer, ids),
    comparedItems(viewer, ids, { side: "a" }),
    hardItems(viewer, address),
    taskOverlap(viewer, address),
    boardPlot(viewer, address).then((draw) => draw?.()),
    boardProgress(viewer, address),
    teamProgress(viewer, address, member.teams[0]!.id),
    getSubmission(viewer, ids[0]).then((submission) => submission?.details),
    getSubmission(viewer, ids[0]).then((submission) => submission?.intervals),
    leaderboard(viewer, address).then((board) => board?.entries[0]?.intervals),
    leaderboard(viewer, address).then((board) => board?.entries[0]?.rankRange),
  ]);
}

beforeAll(async () => {
  await installQuiz("secret", { hidden: true });
  await installQuiz("other");
  [member, rival, organiser] = [await teamOwner("Us"), await teamOwner("Them"), await organiserOf("secret")];
  outsiders = [VISITOR, rival, await organiserOf("other"), { ...(await person()), organiser: true }];
  ids = [(await send(member, "secret", answers(20))).id, (await send(member, "secret", answers(10))).id];
  await send(rival, "secret", answers(7));
  await updateRankRanges((await requirePhase(organiser, address)).id);
});

describe("with hidden gold", () => {
  it.each(["live", "frozen", "blind"])(
    "only the organiser gets analysis on a %s board, even once cached",
    async (board) => {
      await setPhase({ board, frozenAt: new Date() });
      expect(await analyses(organiser)).not.toContain(undefined);
      for (const viewer of [member, ...outsiders])
        expect(new Set(await analyses(viewer))).toEqual(new Set([undefined]));
      for (const viewer of outsiders) expect(await getSubmission(viewer, ids[0])).toBeUndefined();
    },
  );

  it("a team sees rounded scores and no digest of the gold, in every form", async () => {
    await setPhase({ board: "live" });
    const sent = await send(member, "secret", answers(19));
    expect(sent).toMatchObject({ access: "headline", scores: { answer: { accuracy: 0.6333 } } });
    const shown = JSON.stringify([
      sent,
      await leaderboard(member, address),
      await teamHistory(member, sent.teamId),
      await exportBoard(member, address, "csv"),
    ]);
    expect(shown).toContain("0.6667");
    expect(shown).not.toMatch(/0\.\d{5}|gold:[0-9a-f]{6}|confusion/);
  });

  it("the download has no labels, and the wrong-task hint never names it", async () => {
    const header = async (viewer: Viewer) =>
      Buffer.from((await splitData(viewer, "secret", "test"))!.bytes)
        .toString()
        .split("\n")[0];
    expect([await header(organiser), await header(member)]).toEqual(["id,text,answer", "id,text"]);
    const items = [{ id: "unrelated", text: "", fields: {}, labels: { answer: "yes" } }];
    await installQuiz("small", { splits: [{ name: "test", goldPublic: true, items }] });
    const phase = await requirePhase(member, { task: "small", phase: "test" });
    const refusal = JSON.stringify(await submit(member, phase, answers(1)));
    expect(refusal).toContain("wrong-task");
    expect(refusal).not.toContain("secret");
  });

  it("scores that round alike tie, and the earlier stands, whichever is really better", async () => {
    await installQuiz("close", { hidden: true, task: quizTask("close", ["rmse"]) });
    const first = await send(member, "close", answers(30, 0.750001));
    await send(member, "close", answers(30, 0.750002));
    await send(rival, "close", answers(30, 0.750003));
    const { entries } = (await leaderboard(VISITOR, { task: "close", phase: "test" }))!;
    expect(entries).toMatchObject([
      { rank: 1, submissionId: first.id },
      { rank: 1, team: "Them" },
    ]);
  });

  it("a frozen board stands still, and a blind one gives receipts", async () => {
    await setPhase({ board: "frozen", frozenAt: new Date() });
    expect((await send(rival, "secret", answers(29))).scores.answer!.accuracy).toBe(0.9667);
    const leader = async (viewer: Viewer) => (await leaderboard(viewer, address))!.entries[0]?.team;
    expect([await leader(rival), await leader(organiser)]).toEqual(["Us", "Them"]);
    await setPhase({ board: "blind" });
    expect(await send(rival, "secret", answers(28))).toEqual(
      expect.objectContaining({ access: "receipt", scores: {} }),
    );
    expect(await leader(rival)).toBeUndefined();
    expect(await exportBoard(rival, address, "csv")).not.toMatch(/Them|Us/);
  });

  it("everyone gets analysis once the organiser publishes", async () => {
    await setPhase({ publishedAt: new Date() });
    await updateRankRanges((await requirePhase(organiser, address)).id);
    expect(await analyses(VISITOR)).not.toContain(undefined);
  });

  it("a draft does not exist for anyone but its organiser", async () => {
    await db().task.update({ where: { id: "secret" }, data: { draft: true } });
    expect(await getTask(organiser, "secret")).toBeDefined();
    const reads = [getTask(member, "secret"), leaderboard(member, address), splitData(member, "secret", "train")];
    expect(await Promise.all([...reads, getSubmission(member, ids[0])])).toEqual(Array(4).fill(undefined));
    await expect(requirePhase(member, address)).rejects.toThrow('no task "secret"');
  });
});
