import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installedPath } from "@stancebench/settings/installation";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";

const scratch = scratchFolder();
const at = (...names) => join(scratch, ...names);
const sample = (split) => installedPath("datasets", "sample-mandates", `${split}.tsv`);

async function cli(...args) {
  const { status, stdout } = await runBuiltCli([...args, "--json"], { STANCEBENCH_CACHE: at("cache") });
  return { status, ...JSON.parse(stdout) };
}

it("makes a task that score and bench accept, and that survives export and import", async () => {
  writeFileSync(at("about.md"), "Posts on **mandates**.");
  const flags = [
    "--id",
    "mandates",
    "--description",
    at("about.md"),
    "--private",
    "50%",
    "--metric",
    "stance=f1:favor,against@group",
  ];
  const made = await cli("task", "init", sample("train"), sample("dev"), sample("test"), "--out", at("task"), ...flags);
  expect(made).toMatchObject({
    status: 0,
    findings: [],
    splits: [{ items: 165 }, { items: 57 }, { items: 54, private: 27 }],
  });
  const tfidf = made.baselines.filter(({ name }) => name === "tfidf");
  const readme = readFileSync(at("task", "starter-kit", "README.md"), "utf8");
  expect(readme).toContain("Posts on **mandates**.");
  expect(tfidf.map(({ scores }) => readme.includes(scores.stance.f1_by_claim.toFixed(4)))).toEqual([true, false]);

  const { runs } = await cli("bench", "--system", "tfidf", "--task", at("task"), "--out", at("run"));
  expect(runs.map(({ scores }) => scores)).toEqual(tfidf.map(({ scores }) => scores));
  const scoreOn = (task, ...more) => cli("score", runs[1].predictions, "--task", at(task), "--split", "test", ...more);
  expect(await scoreOn("task", "--part", "private")).toMatchObject({ details: { stance: { items: 27 } } });

  await cli("task", "export", at("task"), "--gold", "--out", at("whole.zip"));
  expect(statSync(at("whole.zip")).mode & 0o077).toBe(0);
  await cli("task", "import", at("whole.zip"), "--out", at("whole"));
  expect(await scoreOn("whole")).toMatchObject({ scores: runs[1].scores, signature: runs[1].signature });

  await cli("task", "export", at("task"), "--out", at("open.zip"));
  await cli("task", "import", at("open.zip"), "--out", at("open"));
  expect(await scoreOn("open")).toMatchObject({ status: 2, error: expect.stringContaining("no gold for test") });
});

it("writes nothing for a table with an error, and finds one that was edited in later", async () => {
  const rows = Array.from({ length: 20 }, (_, row) => `${row},Text ${row},${row % 2 ? "yes" : "no"}\n`).join("");
  writeFileSync(at("torn.csv"), `id,text,label\n${rows}0,Text 0,yes\n`);
  const torn = await cli("task", "init", "--test", at("torn.csv"), "--out", at("torn"));
  expect([torn.status, torn.findings[0].code, existsSync(at("torn"))]).toEqual([1, "conflicting-labels", false]);

  writeFileSync(at("torn.csv"), `id,text,label\n${rows}`);
  expect(await cli("task", "init", at("torn.csv"), "--out", at("torn"))).toMatchObject({ status: 0 });
  const table = readFileSync(at("torn", "gold", "test.csv"), "utf8");
  writeFileSync(at("torn", "gold", "test.csv"), `${table}${table.split("\n")[1]}\n`);
  expect(await cli("task", "check", at("torn"))).toMatchObject({ status: 1, findings: [{ code: "repeated-ids" }] });
});

describeWithData("SMM4H's own files", () => {
  it("make a task that scores a real system as the built-in task does", async () => {
    const files = { train: "train", test: "test_smm4h", unscored: "test" };
    const tables = Object.entries(files).flatMap(([role, name]) => [
      `--${role}`,
      join(mirrorFolder, "smm4h2022", `${name}.tsv`),
    ]);
    const rules = [
      "--alias",
      "stance:NEITHER=NONE",
      "--metric",
      "stance=f1:FAVOR,AGAINST@group",
      "--metric",
      "premise=f1:1@group",
    ];
    await cli("task", "init", ...tables, ...rules, "--keep-ids", "--no-baselines", "--out", at("smm4h"));
    const predictions = installedPath("datasets", "smm4h2022", "reference", "tfidf", "test", "predictions.tsv");
    const [own, builtIn] = await Promise.all(
      [at("smm4h"), "smm4h2022"].map((task) => cli("score", predictions, "--task", task, "--split", "test")),
    );
    for (const subtask of ["stance", "premise"])
      expect(own.scores[subtask].f1_by_claim).toBeCloseTo(builtIn.scores[subtask].f1, 12);
  });
});
