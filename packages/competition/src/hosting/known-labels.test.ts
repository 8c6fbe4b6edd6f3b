import { db } from "@stancebench/db/client";
import { readMigrations } from "@stancebench/db/migrate";
import { beforeAll, expect, it } from "vitest";
import { CONTEST_ITEMS, hostContest, hoursFromNow, predictions } from "../testing/contest";
import { person, send, teamOwner, useDatabase } from "../testing/fixture";
import { VISITOR } from "../viewer";
import { auditLog } from "./audit";
import { getConsole } from "./console";
import { addPhase, updatePhase } from "./phases";
import { publishPhase, releaseGold, unpublishPhase } from "./publication";
import { openTask } from "./settings";
import { setAllowance } from "./teams";

useDatabase();

const REFUSAL = "a team could submit them and be ranked";
const items = CONTEST_ITEMS.map(({ part: _, ...item }) => item);
const at = (task) => ({ task, phase: "test" });
let organiser = VISITOR;
let ant = VISITOR;

async function hostClosed(task, draft = false) {
  organiser = await hostContest(organiser, task, { items, draft, phase: { closesAt: new Date(hoursFromNow(-2)) } });
}

beforeAll(async () => {
  [organiser, ant] = [await person(), await teamOwner("Ant")];
});

it.each([
  ["released", (task) => releaseGold(organiser, task, "test")],
  ["unpublished", (task) => publishPhase(organiser, at(task)).then(() => unpublishPhase(organiser, at(task)))],
])("gives no more time on labels that were %s, unless the organiser knowingly chooses to", async (task, reveal) => {
  await hostClosed(task);
  await reveal(task);
  const closesAt = hoursFromNow(1);
  const ways = [
    (choice) => setAllowance(organiser, at(task), ant.teams[0].id, { closesAt, ...choice }),
    (choice) => addPhase(organiser, task, { id: "again", title: "Again", split: "test", closesAt, ...choice }),
    (choice) => updatePhase(organiser, at(task), { closesAt, ...choice }),
    (choice) => updatePhase(organiser, at(task), { closesAt: null, ...choice }),
  ];
  for (const prolong of ways) await expect(prolong({})).rejects.toThrow(REFUSAL);
  await expect(send(ant, task, predictions(97, 89))).rejects.toThrow("closed");

  for (const prolong of ways) {
    await prolong({ despiteKnownLabels: true });
    expect((await auditLog(organiser, task)).entries[0].summary).toContain("although the labels of test are known");
  }
  expect(await send(ant, task, predictions(97, 89))).toMatchObject({ scores: { answer: { accuracy: 1 } } });
  expect((await getConsole(organiser, task)).warnings).toContainEqual(expect.stringMatching(/"Test".*already known/));
});

it("asks nothing for a practice phase or a change that gives no time, but does once practice becomes a contest", async () => {
  await hostClosed("practice");
  await releaseGold(organiser, "practice", "test");
  await updatePhase(organiser, at("practice"), { title: "Over", closesAt: hoursFromNow(-1) });
  await addPhase(organiser, "practice", { id: "after", title: "After", split: "test", board: "live" });
  const after = { task: "practice", phase: "after" };
  await expect(updatePhase(organiser, after, { closesAt: hoursFromNow(1) })).rejects.toThrow(REFUSAL);
});

it("does not count a publication that was rehearsed in a draft", async () => {
  await hostClosed("rehearsed", true);
  await publishPhase(organiser, at("rehearsed"));
  await openTask(organiser, "rehearsed");
  await updatePhase(organiser, at("rehearsed"), { closesAt: hoursFromNow(1) });
  expect(await send(ant, "rehearsed", predictions(5, 5))).toMatchObject({ access: "headline" });
});

it("finds the same splits revealed in a database from before they were marked", async () => {
  await db().$executeRawUnsafe('ALTER TABLE "Split" DROP COLUMN revealed');
  const { sql } = readMigrations().find(({ name }) => name.endsWith("revealed_splits"));
  for (const statement of sql.split(";").slice(0, -1)) await db().$executeRawUnsafe(statement);
  const marked = await db().split.findMany({ where: { revealed: true }, orderBy: { taskId: "asc" } });
  expect(marked.map(({ taskId, name }) => `${taskId} ${name}`)).toEqual([
    "practice test",
    "released test",
    "unpublished test",
  ]);
});
