import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { expectScores, realSubmissions } from "@stancebench/testing/real-submissions";
import { scratchFolder } from "@stancebench/testing/scratch";
import { describe, expect, it } from "vitest";

const folder = scratchFolder();

async function score(...args) {
  const { status, stdout } = await runBuiltCli(["score", ...args, "--json"]);
  return { status, ...JSON.parse(stdout) };
}

function write(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

describeWithData("score, on files that people really wrote", () => {
  it.each(realSubmissions)("$file", async ({ path, task, split, scores, refused, labelMap }) => {
    const args = [path, "--task", task, "--split", split];
    const plain = await score(...args);
    if (refused) {
      expect(plain.status).toBe(1);
      expect(plain.problems[0].message).toContain(refused);
      return;
    }
    if (labelMap) expect(plain).toMatchObject({ status: 1, problems: [{ code: "needs-label-map" }] });
    const report = labelMap ? await score(...args, "--label-map", labelMap) : plain;
    expect(report).toMatchObject({ status: 0, task, split, warnings: [] });
    expectScores(report.scores, scores);
  });

  it("gives TweetEval's own predictions their score, and knows their split", async () => {
    const args = [join(mirrorFolder, "tweeteval-stance", "predictions"), "--task", "tweeteval-stance", "--split"];
    expectScores((await score(...args, "test")).scores, { stance: { f1: 0.7243628109019552 } });
    expect((await score(...args, "dev")).problems).toMatchObject([{ code: "wrong-split" }]);
  });

  it("names the task that a stray file fits", async () => {
    const { path } = realSubmissions.find(({ task }) => task === "rumoureval2019");
    const { problems } = await score(path, "--task", "smm4h2022", "--split", "test");
    expect(problems).toMatchObject([{ code: "wrong-task", message: expect.stringContaining("rumoureval2019") }]);
  });
});

describe("score, as a command", () => {
  const gold = ["--gold", write("gold.csv", "id,label\na,yes\nb,no\n"), "--metric", "accuracy"];
  const good = write("good.csv", "id,label\na,yes\nb,yes\n");
  const bad = write("bad.csv", "id,label\na,yes\nb,\u001b[2Jperhaps\n");

  it("prints tables for a person", async () => {
    const { status, stdout } = await runBuiltCli(["score", good, ...gold]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/label +accuracy +0\.5000/);
    expect(stdout).toMatch(/yes +0\.5000 +1\.0000 +0\.6667/);
  });

  it("refuses with status 1 and the line, and lets no control character through", async () => {
    const { status, stdout, stderr } = await runBuiltCli(["score", bad, ...gold]);
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr).toContain("line 3");
    expect(stderr).not.toContain("\u001b");
  });

  it.each([
    ["no task", [good], "--task"],
    ["an unknown task", [good, "--task", "nope", "--split", "dev"], "sample-rumours"],
    ["an unknown split", [good, "--task", "sample-rumours", "--split", "nope"], "dev"],
    ["an unknown subtask", [good, "--task", "sample-rumours", "--split", "dev", "--subtask", "nope"], "veracity"],
    ["an absent file", [join(folder, "absent.csv"), ...gold], "absent.csv"],
    ["an unknown option", [good, ...gold, "--nope"], "--nope"],
    ["a broken label map", [good, ...gold, "--label-map", "yes"], "0=AGAINST"],
  ])("exits with 2 on %s", async (_, args, hint) => {
    expect(await score(...args)).toEqual({ status: 2, error: expect.stringContaining(hint) });
  });
});
