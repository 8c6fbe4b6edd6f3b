import { readFileSync } from "node:fs";
import { db } from "@stancebench/db/client";
import { unpack } from "@stancebench/formats/unpack";
import { installedPath } from "@stancebench/settings/installation";
import { readBundle } from "@stancebench/tasks/authoring/bundle";
import { TABLE_LIMITS } from "@stancebench/tasks/authoring/task-data";
import { beforeAll, describe, expect, it } from "vitest";
import { Forbidden, NotSignedIn } from "../errors";
import { auditLog } from "../hosting/audit";
import { openTask } from "../hosting/settings";
import { addReference } from "../submissions/reference-rows";
import { person, refreshed, useDatabase } from "../testing/fixture";
import { VISITOR } from "../viewer";
import { getTask } from "./catalogue";
import { createDraft, importDraft, inspectUpload } from "./create";
import { phasesOf } from "./phases";
import { starterKitOf } from "./starter-kit";
import { exportBundle } from "./transfer";

useDatabase();

const files = [{ name: "posts.tsv", bytes: readFileSync(installedPath("datasets", "sample-mandates", "train.tsv")) }];
const choices = {
  title: "Posts",
  idColumn: "id",
  textColumn: "text",
  subtasks: [{ column: "stance" }],
  parts: { from: "share", private: 0.5 },
};
let organiser = VISITOR;

async function create(id, checkOnly = false) {
  const report = await createDraft(organiser, { files, choices: { ...choices, id }, checkOnly });
  organiser = await refreshed(organiser);
  return report;
}

async function kitFor(viewer, id) {
  const contents = await unpack([await starterKitOf(viewer, id)], TABLE_LIMITS);
  return Object.fromEntries(contents.map(({ name, bytes }) => [name.split("/")[1], Buffer.from(bytes).toString()]));
}

beforeAll(async () => {
  const { user } = await person();
  await db().user.update({ where: { id: user.id }, data: { organiser: true } });
  organiser = await refreshed({ user });
});

describe("a new task", () => {
  it("is for the site's organisers to make, in person", async () => {
    for (const [viewer, error] of [
      [VISITOR, NotSignedIn],
      [await person(), Forbidden],
      [{ ...organiser, viaToken: true }, Forbidden],
    ]) {
      await expect(inspectUpload(viewer, files)).rejects.toThrow(error);
      await expect(createDraft(viewer, { files, choices: { ...choices, id: "no" }, checkOnly: false })).rejects.toThrow(
        error,
      );
      await expect(importDraft(viewer, { files, checkOnly: false })).rejects.toThrow(error);
    }
  });

  it("is not stored by a check, nor under an id that is taken", async () => {
    const checked = await create("once", true);
    expect(await db().goldVersion.count()).toBe(0);
    expect(await create("once")).toEqual({ ...checked, url: "/tasks/once/console" });
    for (const id of ["once", "new"])
      expect(await create(id)).toEqual({ findings: [expect.objectContaining({ choice: "id" })] });
  });

  it("is a draft with quotas, an open dev phase, and a blind test phase ahead", async () => {
    await create("draft");
    for (const stranger of [VISITOR, { ...(await person()), organiser: true }]) {
      expect([await getTask(stranger, "draft"), await starterKitOf(stranger, "draft")]).toEqual([undefined, undefined]);
    }
    await openTask(organiser, "draft");
    expect((await getTask(VISITOR, "draft")).phases).toMatchObject([
      { id: "dev", state: "open", board: "live", goldPublic: true, dailyLimit: 5 },
      { id: "test", state: "upcoming", board: "blind", goldPublic: false, parts: true, dailyLimit: 5, finalLimit: 1 },
    ]);
  });
});

describe("the starter kit", () => {
  it("has test only once it is released, never its labels, and baseline scores of dev alone", async () => {
    await create("kit");
    const own = await kitFor(organiser, "kit");
    expect(own["test.csv"]).toMatch(/^id,length,text\n/);
    for (const phase of await phasesOf("kit")) {
      await addReference(phase, {
        name: `guesses on ${phase.slug}`,
        file: { name: "a.tsv", bytes: Buffer.from(own[`example-${phase.slug}.tsv`]) },
      });
    }
    await openTask(organiser, "kit");
    const early = await kitFor(VISITOR, "kit");
    expect(Object.keys(early)).toEqual(["README.md", "train.csv", "dev.csv", "example-dev.tsv"]);
    expect(await kitFor(organiser, "kit")).toEqual(early);
    await db().phase.updateMany({ where: { taskId: "kit" }, data: { opensAt: null } });
    const late = await kitFor(VISITOR, "kit");
    expect(late["test.csv"]).toBe(own["test.csv"]);
    expect(late["README.md"].match(/guesses on \w+/g)).toEqual(["guesses on dev", "guesses on dev"]);
  });
});

describe("an exported task", () => {
  beforeAll(async () => {
    await create("source");
    await openTask(organiser, "source");
  });

  it("is for its organisers alone, and has its gold only when they ask, which is audited", async () => {
    expect(await exportBundle({ ...(await person()), organiser: true }, "source", { gold: false })).toBeUndefined();
    const { splits } = await readBundle(await exportBundle(organiser, "source", { gold: false }), TABLE_LIMITS);
    expect(JSON.stringify(splits.test)).not.toMatch(/"stance"|"part"|"sourceId"/);
    expect(JSON.stringify(await auditLog(organiser, "source"))).not.toContain("export-gold");
    await exportBundle(organiser, "source", { gold: true });
    expect((await auditLog(organiser, "source")).entries[0].action).toBe("export-gold");
  });

  it("imports with the same gold, and without it has no test phase", async () => {
    const importAs = async (id, gold) =>
      importDraft(organiser, { files: [await exportBundle(organiser, "source", { gold })], id, checkOnly: false });
    const signatures = async (id) =>
      JSON.stringify((await phasesOf(id)).map((phase) => phase.signatures)).replaceAll(id, "");
    await importAs("whole", true);
    expect(await signatures("whole")).toBe(await signatures("source"));
    expect((await importAs("open", false)).findings).toMatchObject([{ code: "no-gold" }]);
    expect((await phasesOf("open")).map(({ slug }) => slug)).toEqual(["dev"]);
  });
});
