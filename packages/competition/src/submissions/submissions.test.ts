import { beforeAll, describe, expect, it } from "vitest";
import { leaderboard } from "../boards/leaderboard";
import { register } from "../entries/registration";
import { setTeamStatus } from "../hosting/teams";
import { requirePhase } from "../tasks/phases";
import { createTeam, removeMember } from "../teams/teams";
import { hostContest, predictions } from "../testing/contest";
import { answers, installQuiz, person, refreshed, send, teamOwner, useDatabase } from "../testing/fixture";
import { VISITOR, type Viewer } from "../viewer";
import { getSubmission } from "./read";
import { addReference } from "./reference-rows";
import { listRefusals, logOversized } from "./refusals";
import { submit } from "./submit";

useDatabase();

const address = { task: "hosted", phase: "test" };
let organiser: Viewer;

beforeAll(async () => {
  organiser = await hostContest(await person(), "hosted");
});

describe("the log of refusals", () => {
  const refusalsOf = async (team: string) => (await listRefusals(organiser, "hosted", { team })).refusals;

  it("has an oversized upload, under the team that its sender has in the task", async () => {
    const problem = { code: "too-large", message: "Too large." };
    const single = await teamOwner("Single");
    await logOversized(single, address, problem);
    expect(await refusalsOf(single.teams[0].id)).toMatchObject([{ problems: [problem], fileUrl: undefined }]);

    const { id } = await createTeam(single, "Entered");
    const double = await refreshed(single);
    await register(double, "hosted", { teamId: id });
    await logOversized(double, address, problem);
    expect(await refusalsOf(id)).toMatchObject([{ problems: [problem] }]);
  });

  it.each([
    ["a NUL", String.raw`a\u0000b`],
    ["half a character", String.raw`a\ud83d`],
  ])("takes a problem that quotes %s", async (name, label) => {
    const team = await teamOwner(name);
    const rows = String(predictions(1, 1).files[0].bytes).split("\n").slice(1);
    const lines = rows.map((row) => `{"id": "${row.split(",")[0]}", "answer": "${label}"}`);
    const files = [{ name: "answers.jsonl", bytes: Buffer.from(lines.join("\n")) }];
    const { problems } = await submit(team, await requirePhase(team, address), { files, options: {} });
    expect(problems).toMatchObject([{ code: "unknown-label" }]);
    expect(await refusalsOf(team.teams[0].id)).toMatchObject([{ problems: [{ code: "unknown-label" }] }]);
  });
});

it("keeps a disqualified team's last member bound to it after leaving", async () => {
  const cheat = await teamOwner("Cheat");
  const { teamId } = await register(cheat, "hosted");
  await setTeamStatus(organiser, "hosted", teamId, { status: "disqualified" });
  await removeMember(cheat, teamId, cheat.user.id);
  await createTeam(cheat, "Reborn");
  await expect(register(await refreshed(cheat), "hosted")).rejects.toThrow("with another team");
});

describe("on a board whose gold is public", () => {
  const open = { task: "open", phase: "test" };
  beforeAll(async () => {
    const source = { title: "A paper", url: "https://example.org/paper" };
    const result = { kind: "official", split: "test", subtask: "answer", source };
    const published = Object.entries({ Above: 0.6668, Same: 0.6667, Below: 0.6666 }).map(([name, accuracy]) => {
      return { ...result, name, scores: { accuracy } };
    });
    await installQuiz("open", { published });
  });

  it("a score ties with a reported figure that shows the same digits", async () => {
    await send(await teamOwner("Ant"), "open", answers(20));
    expect((await leaderboard(VISITOR, open)).entries.map(({ rank, team }) => `${rank} ${team}`)).toEqual([
      "1 Above",
      "2 Same",
      "2 Ant",
      "4 Below",
    ]);
  });

  it("a reference row shows its run, but not the run's reports on other splits", async () => {
    const run = { system: "majority", reports: [{ split: "hidden", scores: { answer: { accuracy: 0.25 } } }] };
    const reference = { name: "majority", file: answers(10).files[0], run };
    const id = await addReference(await requirePhase(VISITOR, open), reference);
    expect((await getSubmission(VISITOR, id)).run).toEqual({ system: "majority" });
  });
});
