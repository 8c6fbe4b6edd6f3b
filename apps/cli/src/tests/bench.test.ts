import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";

const folder = scratchFolder();

async function cli(...args) {
  const { status, stdout } = await runBuiltCli([...args, "--json"], {
    STANCEBENCH_CACHE: folder,
    STANCEBENCH_MIRROR: "",
  });
  return { status, ...JSON.parse(stdout) };
}

it("tasks lists every task, and says which need a download", async () => {
  const { tasks } = await cli("tasks");
  expect(tasks.map(({ id, offline, items }) => [id, offline, items.test])).toEqual([
    ["rumoureval2019", false, 1827],
    ["smm4h2022", false, 10_000],
    ["tweeteval-stance", false, 1249],
    ["sample-rumours", true, 78],
    ["sample-mandates", true, 54],
  ]);
  expect(await cli("tasks", "rumoureval")).toMatchObject({
    status: 2,
    error: expect.stringContaining("rumoureval2019"),
  });
});

it("export writes test with no gold and an example that scores, and overwrites no one's work", async () => {
  const split = ["--task", "sample-rumours", "--split", "test"];
  const { table, example } = await cli("export", ...split, "--out", folder);
  expect(readFileSync(table, "utf8").split("\n")[0]).toBe("id,thread,event,depth,length,parent,text");
  expect(Object.keys((await cli("score", example, ...split)).scores)).toEqual(["stance", "veracity"]);
  writeFileSync(table, "my predictions");
  expect((await cli("export", ...split, "--out", folder)).status).toBe(2);
  expect(readFileSync(table, "utf8")).toBe("my predictions");
});

it("bench reports what score gives for its files", async () => {
  const { runs } = await cli("bench", "--system", "tfidf", "--task", "sample-rumours", "--out", join(folder, "run"));
  expect(runs.map(({ split }) => split)).toEqual(["dev", "test"]);
  for (const { predictions, task, split, scores, signature } of runs) {
    expect(await cli("score", predictions, "--task", task, "--split", split)).toMatchObject({ scores, signature });
  }
});

it.each([
  [[]],
  [["--system", "tf-idf"]],
  [["--system", "tfidf", "--task", "sample-rumours", "--seeds", "0"]],
  [["--system", "tfidf", "--task", "sample-rumours", "--set", "c=high"]],
  [["--system", "majority", "--task", "sample-rumours", "--ablation"]],
])("bench %j is a wrong call", async (args) => {
  expect(await cli("bench", ...args)).toEqual({ status: 2, error: expect.any(String) });
});
