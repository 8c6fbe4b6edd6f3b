import { db } from "@stancebench/db/client";
import { beforeAll, describe, expect, it } from "vitest";
import { getSubmission, submissionFile, teamHistory } from "../submissions/read";
import { addReference, replaceShippedReferences } from "../submissions/reference-rows";
import { check, submit } from "../submissions/submit";
import { requirePhase } from "../tasks/phases";
import { createTeam } from "../teams/teams";
import { answers, ITEMS, installQuiz, person, quizTask, send, teamOwner, useDatabase } from "../testing/fixture";
import { VISITOR, type Viewer } from "../viewer";
import type { BoardQuery } from "../views/board";
import { leaderboard } from "./leaderboard";
import { boardProgress, teamProgress } from "./progress";
import { updateRankRanges } from "./rank-ranges";

useDatabase();

const at = (task: string) => ({ task, phase: "test" });
const board = async (task: string, query?: BoardQuery) => (await leaderboard(VISITOR, at(task), query))!;
const rows = async (task: string, query?: BoardQuery) =>
  (await board(task, query)).entries.map(({ rank, team }) => `${rank} ${team}`);
const phaseOf = (task: string) => requirePhase(VISITOR, at(task));

let ant: Viewer;
let bee: Viewer;
let cat: Viewer;
beforeAll(async () => {
  [ant, bee, cat] = await Promise.all(["Ant", "bée", "Cat"].map(teamOwner));
});

describe("a board", () => {
  beforeAll(async () => {
    await installQuiz("order");
    await send(cat, "order", answers(20, 0.9));
    await send(ant, "order", answers(10));
    await send(bee, "order", answers(12));
    await send(ant, "order", answers(20, 0.6));
    await send(cat, "order", answers(20, 0.7));
    await send(ant, "order", answers(5));
  });

  it("shows each team's best, with ties sharing a rank and the earliest first", async () => {
    expect(await rows("order")).toEqual(["1 Cat", "1 Ant", "3 bée"]);
    expect((await board("order")).entries.map(({ scores }) => scores.accuracy)).toEqual([20 / 30, 20 / 30, 12 / 30]);
  });

  it("keeps ranks while sorting, searching and paging", async () => {
    expect(await rows("order", { sort: "team" })).toEqual(["1 Ant", "3 bée", "1 Cat"]);
    expect(await rows("order", { sort: "accuracy", order: "asc" })).toEqual(["3 bée", "1 Cat", "1 Ant"]);
    expect(await rows("order", { q: " BEE" })).toEqual(["3 bée"]);
    expect(await rows("order", { q: "%" })).toEqual([]);
    expect(await board("order", { page: 2, pageSize: 2 })).toMatchObject({ total: 3, entries: [{ team: "bée" }] });
    await expect(board("order", { sort: "constructor" })).rejects.toThrow(
      "Choose rank, team, submittedAt, accuracy or rmse",
    );
  });

  it("traces the board's records and a team's every score", async () => {
    expect((await boardProgress(VISITOR, at("order")))!.map(({ name }) => name)).toEqual(["Cat"]);
    const points = (await teamProgress(VISITOR, at("order"), ant.teams[0]!.id))!;
    expect(points.map(({ score, best }) => [score * 30, best * 30])).toEqual([
      [10, 10],
      [20, 20],
      [5, 20],
    ]);
  });

  it("puts the lowest first where lower is better", async () => {
    await installQuiz("errors", { task: quizTask("errors", ["rmse", "accuracy"]) });
    await send(ant, "errors", answers(3));
    await send(bee, "errors", answers(15));
    expect(await rows("errors")).toEqual(["1 bée", "2 Ant"]);
    await send(ant, "errors", answers(27));
    await send(ant, "errors", answers(0));
    expect(await rows("errors")).toEqual(["1 Ant", "2 bée"]);
  });

  it("ends up with the best of uploads that arrive together", async () => {
    await installQuiz("rush");
    const sending = Array.from({ length: 24 }, (_, right) => send([ant, bee][right % 2]!, "rush", answers(right)));
    await Promise.all(sending.map((sent) => sent.then(() => board("rush"))));
    expect((await board("rush")).entries.map(({ scores }) => scores.accuracy)).toEqual([23 / 30, 22 / 30]);
  });

  it("shows rank ranges only with the state that they were worked out for", async () => {
    await installQuiz("ranges");
    await send(ant, "ranges", answers(29));
    await send(bee, "ranges", answers(2));
    const ranges = async () => (await board("ranges")).entries.map(({ rankRange }) => rankRange);
    const { id } = await phaseOf("ranges");
    await updateRankRanges(id);
    expect(await ranges()).toEqual([
      [1, 1],
      [2, 2],
    ]);
    await send(bee, "ranges", answers(1));
    expect((await board("ranges")).ranges).toBe("ready");
    await send(bee, "ranges", answers(28));
    expect((await board("ranges")).ranges).toBe("pending");
    expect(await ranges()).toEqual([undefined, undefined]);
    await updateRankRanges(id);
    expect(await ranges()).toEqual([
      [1, 2],
      [1, 2],
    ]);
    const jobs = await db().$queryRaw`SELECT key FROM graphile_worker.jobs WHERE key LIKE ${`%${id}`}`;
    expect(jobs).toHaveLength(1);
  });

  it("moves to corrected gold as a whole, and keeps the old scores", async () => {
    await installQuiz("corrected");
    const { id, signature } = await send(ant, "corrected", answers(30));
    await send(bee, "corrected", answers(0));
    expect(await rows("corrected")).toEqual(["1 Ant", "2 bée"]);
    const items = ITEMS.map((item, at) => ({ ...item, labels: ITEMS[(at + 1) % 30]!.labels }));
    await installQuiz("corrected", { splits: [{ name: "test", goldPublic: true, items }] });
    expect(await rows("corrected")).toEqual(["1 bée", "2 Ant"]);
    expect((await board("corrected")).signature).not.toBe(signature);
    expect((await getSubmission(ant, id))!.scores.answer!.accuracy).toBe(0);
    expect(await db().score.count({ where: { submissionId: id } })).toBe(2);
  });
});

describe("reference and reported rows", () => {
  const source = { title: "A paper", url: "https://example.org/paper" };
  const result = { kind: "official" as const, split: "test", subtask: "answer", source, scores: { accuracy: 0.5 } };
  const reference = (name: string, right: number) => ({ name, file: answers(right).files[0]! });
  beforeAll(async () => {
    const published = [
      { ...result, name: "Winner" },
      { ...result, name: "Other rows", incomparable: "Scored on more rows." },
      { ...result, name: "Other metric", scores: { rmse: 0.1 } },
    ];
    await installQuiz("marked", { published });
    await replaceShippedReferences(await phaseOf("marked"), [reference("majority", 10)]);
    await send(ant, "marked", answers(20));
  });

  it("are marked, and stand apart with a reason where they cannot be compared", async () => {
    const { entries, nonComparable } = await board("marked");
    expect(entries.map(({ team, kind }) => `${team} ${kind}`)).toEqual([
      "Ant team",
      "Winner reported",
      "majority reference",
    ]);
    expect(entries[1]!.source).toEqual(source);
    expect(nonComparable.map(({ reason }) => reason)).toEqual([
      "Scored on more rows.",
      "Its source gives no accuracy.",
    ]);
  });

  it.each(["Majority", "major\u200bity", "ｗｉｎｎｅｒ", "tfidf (reference)"])(
    "cannot be posed as by %j",
    async (name) => {
      await expect(createTeam(await person(), name)).rejects.toThrow("could be taken for");
    },
  );

  it("cannot be submitted for", async () => {
    const { teamId } = (await board("marked", { q: "majority" })).entries[0]!;
    await expect(send(ant, "marked", { ...answers(30), teamId })).rejects.toThrow("cannot act for that team");
  });

  it("follow the release, without doubling or touching a bench run", async () => {
    const phase = await phaseOf("marked");
    await addReference(phase, reference("mine", 1));
    await replaceShippedReferences(phase, [reference("majority", 4)]);
    await replaceShippedReferences(phase, [reference("majority", 4)]);
    const references = (await board("marked")).entries.filter(({ kind }) => kind === "reference");
    expect(references.map(({ scores }) => scores.accuracy)).toEqual([4 / 30, 1 / 30]);
    expect(await db().submission.count({ where: { phaseId: phase.id, team: { name: "majority" } } })).toBe(2);
  });
});

describe("a submission", () => {
  beforeAll(() => installQuiz("kept"));
  const stored = () => Promise.all([db().upload.count(), db().submission.count(), db().registration.count()]);

  it("stores nothing when it is refused or only checked", async () => {
    const before = await stored();
    const files = [{ name: "short.csv", bytes: Buffer.from("id,answer,confidence\nitem0,yes,1") }];
    const phase = await phaseOf("kept");
    expect(await submit(ant, phase, { files, options: {} })).toMatchObject({ problems: [{ code: "missing-ids" }] });
    expect(await check(ant, phase, answers(17, 0.81))).toEqual({ checked: true, subtasks: ["answer"], warnings: [] });
    expect(await stored()).toEqual(before);
  });

  it("stores nothing when its score cannot be stored", async () => {
    const before = await stored();
    await db().$executeRaw`ALTER TABLE "Score" ADD CONSTRAINT broken CHECK (false) NOT VALID`;
    await expect(send(ant, "kept", answers(17, 0.82))).rejects.toThrow("broken");
    await db().$executeRaw`ALTER TABLE "Score" DROP CONSTRAINT broken`;
    expect(await stored()).toEqual(before);
  });

  it("reads back as it was acknowledged, with its file for its own team alone", async () => {
    const entry = { ...answers(9), description: "first try" };
    const sent = await send(cat, "kept", entry);
    expect(await getSubmission(cat, sent.id)).toEqual(sent);
    expect((await teamHistory(cat, sent.teamId, { task: "kept" }))!.submissions).toEqual([sent]);
    expect(Buffer.from((await submissionFile(cat, sent.id))!.bytes)).toEqual(entry.files[0]!.bytes);
    expect(await submissionFile(ant, sent.id)).toBeUndefined();
    expect(await teamHistory(ant, sent.teamId, { task: "kept" })).toBeUndefined();
    expect(await getSubmission(ant, sent.id)).not.toHaveProperty("description");
  });

  it("is refused outside its phase", async () => {
    await db().phase.updateMany({ where: { taskId: "kept" }, data: { closesAt: new Date("2020-01-01T00:00:00Z") } });
    await expect(send(ant, "kept", answers(1))).rejects.toThrow("closed at 2020-01-01 00:00:00 UTC");
  });
});
