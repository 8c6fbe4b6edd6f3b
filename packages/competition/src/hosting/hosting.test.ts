import { db } from "@stancebench/db/client";
import { UPLOAD_LIMITS } from "@stancebench/formats/limits";
import { unpack } from "@stancebench/formats/unpack";
import { beforeAll, describe, expect, it } from "vitest";
import { compareSubmissions } from "../analysis/compare";
import { analyseSubmission } from "../analysis/submission";
import { leaderboard } from "../boards/leaderboard";
import { updateRankRanges } from "../boards/rank-ranges";
import { advanceCorrection } from "../corrections/job";
import { listCorrections } from "../corrections/read";
import { cancelCorrection, correctGold } from "../corrections/start";
import { entryStatus } from "../entries/status";
import { describeSystem } from "../entries/system";
import { predictionsArchive } from "../results/predictions-archive";
import { finalResults, resultsCsv } from "../results/results";
import { staticCopy } from "../results/static-copy";
import { getSubmission } from "../submissions/read";
import { addReference } from "../submissions/reference-rows";
import { submit } from "../submissions/submit";
import { reinstate, withdraw } from "../submissions/withdraw";
import { getTask } from "../tasks/catalogue";
import { splitData } from "../tasks/downloads";
import { requirePhase } from "../tasks/phases";
import { type ContestOptions, flipped, hostContest, hoursFromNow, predictions } from "../testing/contest";
import { person, refreshed, send, teamOwner, useDatabase } from "../testing/fixture";
import { asParticipant, VISITOR, type Viewer } from "../viewer";
import { listAnnouncements } from "./announcements";
import { auditLog } from "./audit";
import { getConsole } from "./console";
import { acceptOrganiserInvitation, inviteOrganiser, removeOrganiser } from "./organisers";
import { addPhase, deletePhase, updatePhase } from "./phases";
import { publishPhase, releaseGold, unpublishPhase } from "./publication";
import { deleteDraft, openTask } from "./settings";
import { setAllowance, setTeamStatus } from "./teams";

useDatabase();

const HOSTILE = "=<b>Bee</b>/../x";

let organiser: Viewer;
let ant: Viewer;
let bee: Viewer;

const idOf = (viewer: Viewer) => viewer.teams[0]!.id;
const at = (task: string) => ({ task, phase: "test" });
const close = (task: string) => updatePhase(organiser, at(task), { closesAt: hoursFromNow(-0.001) });
const teamsOn = async (task: string, viewer = VISITOR) =>
  (await leaderboard(viewer, at(task)))!.entries.map(({ team }) => team);
const text = (bytes: Uint8Array) => Buffer.from(bytes).toString();

async function host(task: string, options?: ContestOptions) {
  organiser = await hostContest(organiser, task, options);
}

async function filesIn(bytes: Uint8Array) {
  const files = await unpack([{ name: "archive.zip", bytes }], UPLOAD_LIMITS);
  return Object.fromEntries(files.map((file) => [file.name.replace("archive.zip/", ""), text(file.bytes)]));
}

beforeAll(async () => {
  [organiser, ant, bee] = [await teamOwner("Trial"), await teamOwner("Ant"), await teamOwner(HOSTILE)];
});

describe("a draft", () => {
  it("is tried as a team before its dates, and opens with its baselines and nothing of the trial", async () => {
    await host("draft", { draft: true, phase: { board: "blind", opensAt: new Date(hoursFromNow(5)) } });
    await expect(host("draft")).rejects.toThrow("is taken");
    await addReference(await requirePhase(organiser, at("draft")), {
      name: "majority",
      file: predictions(3, 3).files[0]!,
    });
    expect(await send(asParticipant(organiser), "draft", predictions(9, 9))).toMatchObject({ access: "receipt" });
    expect(await getTask(ant, "draft")).toBeUndefined();
    await publishPhase(organiser, at("draft"));
    await openTask(organiser, "draft");
    expect(await getTask(ant, "draft")).toMatchObject({
      teams: 0,
      phases: [{ state: "upcoming", publishedAt: undefined }],
    });
    expect(await teamsOn("draft", organiser)).toEqual(["majority"]);
    expect((await entryStatus(organiser, at("draft"), idOf(organiser)))!.quota.remaining).toBe(5);
    await expect(deleteDraft(organiser, "draft")).rejects.toThrow("Only a draft");
  });

  it("is deleted with its labels and files", async () => {
    await host("gone", { draft: true });
    const uploads = await db().upload.count();
    await send(organiser, "gone", predictions(11, 11));
    await deleteDraft(organiser, "gone");
    expect([await db().goldVersion.count({ where: { taskId: "gone" } }), await db().upload.count()]).toEqual([
      0,
      uploads,
    ]);
  });

  it("takes a co-organiser by a link that works once, and never loses its last organiser", async () => {
    const secret = (await inviteOrganiser(organiser, "draft")).path.split("/").at(-1)!;
    const colleague = await person("Cleo");
    await acceptOrganiserInvitation(colleague, secret);
    await expect(acceptOrganiserInvitation(ant, secret)).rejects.toThrow("has been used");
    expect((await getConsole(await refreshed(colleague), "draft"))!.organisers).toHaveLength(2);
    await removeOrganiser(organiser, "draft", colleague.user!.id);
    expect(await getConsole(await refreshed(colleague), "draft")).toBeUndefined();
    await expect(removeOrganiser(organiser, "draft", organiser.user!.id)).rejects.toThrow("needs an organiser");
  });
});

describe("a phase", () => {
  it("keeps instants whatever their offset, and refuses a time that has none", async () => {
    await host("phases");
    await updatePhase(organiser, at("phases"), { closesAt: "2090-03-01T23:59:00-12:00" });
    expect((await getTask(ant, "phases"))!.phases[0]!.closesAt).toBe("2090-03-02T11:59:00.000Z");
    await expect(updatePhase(organiser, at("phases"), { closesAt: "2090-03-01T23:59:00" })).rejects.toThrow("offset");
    await expect(updatePhase(organiser, at("phases"), { opensAt: "2091-01-01T00:00:00Z" })).rejects.toThrow(
      "close after",
    );
  });

  it("freezes at its instant, which may lie ahead", async () => {
    await updatePhase(organiser, at("phases"), { board: "frozen", frozenAt: hoursFromNow(1) });
    await send(ant, "phases", predictions(5, 5));
    expect(await leaderboard(VISITOR, at("phases"))).toMatchObject({ state: "live", total: 1 });
    await updatePhase(organiser, at("phases"), { frozenAt: new Date().toISOString() });
    await send(bee, "phases", predictions(50, 5));
    await updatePhase(organiser, at("phases"), { board: "frozen", frozenAt: null });
    expect(await teamsOn("phases")).toEqual(["Ant"]);
  });

  it("is added blind and with quotas, warns of a live twin, and is deleted only while unused", async () => {
    await addPhase(organiser, "phases", { id: "final", title: "Final", split: "test", closesAt: hoursFromNow(9) });
    expect((await getTask(ant, "phases"))!.phases[1]).toMatchObject({ board: "blind", dailyLimit: 5, finalLimit: 1 });
    expect((await getConsole(organiser, "phases"))!.warnings).toEqual([
      expect.stringContaining("can get their score from"),
    ]);
    await expect(addPhase(organiser, "phases", { id: "x", title: "X", split: "train" })).rejects.toThrow(
      "never scored",
    );
    await expect(deletePhase(organiser, at("phases"))).rejects.toThrow("Teams have submitted");
  });

  it("gives no label away while any team can still submit on its split", async () => {
    const publish = () => publishPhase(organiser, at("phases"));
    await expect(publish()).rejects.toThrow('"Test" runs until');
    await close("phases");
    await expect(publish()).rejects.toThrow('"Final" runs until');
    await deletePhase(organiser, { task: "phases", phase: "final" });
    await setAllowance(organiser, at("phases"), idOf(ant), { closesAt: hoursFromNow(1) });
    await expect(publish()).rejects.toThrow("Ant has until");
    await expect(releaseGold(organiser, "phases", "test")).rejects.toThrow("Ant has until");
    await setAllowance(organiser, at("phases"), idOf(ant), { closesAt: null });
    const { id } = await correctGold(organiser, "phases", "test", { file: flipped([0]), reason: "Typo" });
    await expect(publish()).rejects.toThrow("is under way");
    await cancelCorrection(organiser, "phases", id);
    await publish();
    await expect(updatePhase(organiser, at("phases"), { closesAt: null })).rejects.toThrow("cannot reopen");
    await releaseGold(organiser, "phases", "test");
    expect(text((await splitData(VISITOR, "phases", "test"))!.bytes)).toContain("row-001,Test text 1,no");
  });
});

describe("a correction", () => {
  const correct = (rows: number[], check = false) =>
    correctGold(organiser, "fixed", "test", { file: flipped(rows), reason: "Typos", check });
  const scores = async () =>
    (await leaderboard(organiser, at("fixed")))!.entries.map(({ team, scores }) => [
      team,
      Math.round(scores.accuracy! * 97),
    ]);
  let first: string;

  it("shows nothing until every submission is scored again, then says who moved", async () => {
    await host("fixed", { phase: { dailyLimit: null } });
    first = (await send(ant, "fixed", predictions(40, 40))).id;
    for (let right = 21; right <= 43; right++) await send(bee, "fixed", predictions(43, right));
    expect(await correct([40, 41, 42], true)).toMatchObject({ state: "checked", changed: 3, total: 24 });
    const { id } = await correct([40, 41, 42]);
    await expect(correct([1])).rejects.toThrow("Another correction");
    await advanceCorrection(id, -1);
    expect(await listCorrections(organiser, "fixed")).toMatchObject([{ state: "running", done: 1, total: 24 }]);
    expect(await scores()).toEqual([
      [HOSTILE, 43],
      ["Ant", 40],
    ]);

    const stale = await requirePhase(ant, at("fixed"));
    await advanceCorrection(id);
    expect(await scores()).toEqual([
      ["Ant", 43],
      [HOSTILE, 40],
    ]);
    const [{ moves }] = (await listCorrections(organiser, "fixed"))!;
    expect(moves.map(({ part, team, from, to }) => [part, team, from!.rank, to!.rank])).toEqual([
      ["public", "Ant", 2, 1],
      ["public", HOSTILE, 1, 2],
    ]);
    expect(JSON.stringify(await listAnnouncements(ant, "fixed"))).toMatch(/^(?!.*Typos).*have been corrected/);

    // An upload that was being scored against the old labels at the moment of the switch.
    expect(await submit(ant, stale, predictions(40, 41))).toMatchObject({ scores: { answer: { accuracy: 0.4433 } } });
  });

  it("keeps the history, and still knows a repeat", async () => {
    expect(await getSubmission(ant, first)).toMatchObject({
      scores: { answer: { accuracy: 0.4433 } },
      earlier: [{ scores: { answer: { accuracy: 0.4124 } } }],
    });
    expect((await send(ant, "fixed", predictions(40, 40))).repeatOf).toBe(first);
  });

  it("can be cancelled until the switch, and undone after it", async () => {
    const before = await scores();
    const { id } = await correct([0, 1]);
    await cancelCorrection(organiser, "fixed", id);
    await advanceCorrection(id);
    expect(await scores()).toEqual(before);
    const file = { name: "back.csv", bytes: Buffer.from("id,answer\nrow-040,yes\nrow-041,no\nrow-042,yes") };
    await advanceCorrection((await correctGold(organiser, "fixed", "test", { file, reason: "Back" })).id);
    expect(await scores()).toEqual([
      [HOSTILE, 43],
      ["Ant", 40],
    ]);
  });
});

describe("closing", () => {
  let ids: string[];

  it("follows withdrawals and disqualifications, which can be taken back and are audited", async () => {
    await host("closing");
    ids = [(await send(ant, "closing", predictions(90, 20))).id, (await send(bee, "closing", predictions(30, 80))).id];
    await withdraw(organiser, ids[0]!, "Used the test set");
    await setTeamStatus(organiser, "closing", idOf(bee), { status: "disqualified", reason: "Two accounts" });
    expect(await teamsOn("closing")).toEqual([]);
    await expect(reinstate(ant, ids[0]!)).rejects.toThrow("only an organiser");
    await expect(send(bee, "closing", predictions(1, 1))).rejects.toThrow("Two accounts");
    await reinstate(organiser, ids[0]!);
    await setTeamStatus(organiser, "closing", idOf(bee), { status: "approved" });
    expect(await teamsOn("closing")).toEqual(["Ant", HOSTILE]);
    const { entries } = (await auditLog(organiser, "closing"))!;
    expect(entries.map(({ action }) => action).join()).toBe(
      "set-team-status,reinstate,set-team-status,withdraw,open-task,create-task",
    );
  });

  it("ranks and analyses the private part once it is published", async () => {
    await describeSystem(bee, "closing", idOf(bee), {
      name: "Hive",
      description: "<script>1</script>",
      codeUrl: "example.org/hive",
    });
    await expect(describeSystem(bee, "closing", idOf(bee), { paperUrl: "javascript:alert(1)" })).rejects.toThrow(
      "web address",
    );
    expect(await finalResults(ant, "closing")).toEqual({ boards: [], systems: [] });
    await close("closing");
    await publishPhase(organiser, at("closing"));
    await updateRankRanges((await requirePhase(ant, at("closing"))).id);
    expect(await finalResults(VISITOR, "closing")).toMatchObject({
      boards: [
        {
          part: "private",
          entries: [{ team: HOSTILE, scores: { accuracy: 80 / 89 }, rankRange: [1, 1] }, { team: "Ant" }],
        },
      ],
      systems: [{ name: "Hive", codeUrl: "https://example.org/hive" }],
    });
    const difference = async (part?: "public") =>
      (await compareSubmissions(VISITOR, ids, undefined, part))!.comparisons.answer!.accuracy!.difference;
    expect([await difference(), await difference("public")]).toEqual([
      expect.closeTo(-60 / 89),
      expect.closeTo(60 / 97),
    ]);
    expect(await analyseSubmission(VISITOR, ids[0]!)).not.toEqual(
      await analyseSubmission(VISITOR, ids[0]!, undefined, "public"),
    );
  });

  it("exports results, predictions and a static copy, in which teams' text stays text", async () => {
    const csv = text((await resultsCsv(VISITOR, "closing"))!.bytes);
    expect(csv).toContain(`test,answer,private,1,1,1,'${HOSTILE},team,${80 / 89},`);
    const copy = await filesIn((await staticCopy(organiser, "closing"))!.bytes);
    expect(copy["results.csv"]).toBe(csv);
    expect(copy["index.html"]).toContain("0.8989");
    expect(copy["index.html"]).not.toMatch(/<script|<b>|src=/);

    const { stream } = (await predictionsArchive(organiser, "closing", "all"))!;
    const archive = await filesIn(new Uint8Array(await new Response(stream).arrayBuffer()));
    const path = `test/_b_Bee_b_.._x/${ids[1]}-predictions.csv`;
    expect(Object.keys(archive)).toHaveLength(3);
    expect(archive[path]).toBe(text(predictions(30, 80).files[0]!.bytes));
    expect(archive["submissions.csv"]).toContain(`${path},{},answer,private,accuracy,${80 / 89}`);
  });

  it("puts nothing unpublished in the static copy, even for an organiser", async () => {
    await unpublishPhase(organiser, at("closing"));
    const copy = Object.values(await filesIn((await staticCopy(organiser, "closing"))!.bytes)).join();
    expect(copy).toContain("0.9278");
    expect(copy).not.toMatch(/0\.898|Hive|private/);
  });
});
