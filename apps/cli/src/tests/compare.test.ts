import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { describeWithData, submissionsFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import { describe, expect, it } from "vitest";

const folder = scratchFolder();
const json = async (...args) => JSON.parse((await runBuiltCli([...args, "--json"])).stdout);

describeWithData("two real RumourEval entries", () => {
  const files = ["branchlstm.test.zip", "niletmrg.test.json"].map((name) =>
    join(submissionsFolder, "rumoureval2019", name),
  );
  const test = ["--task", "rumoureval2019", "--split", "test"];

  it("differ by the difference of their scores, which their 81 threads cannot confirm", async () => {
    const [a, b] = await Promise.all(files.map((file) => json("score", file, ...test)));
    const { difference, interval, p, conclusion } = (await json("compare", ...files, ...test)).comparisons.veracity
      .macro_f1;
    expect(difference).toBeCloseTo(a.scores.veracity.macro_f1 - b.scores.veracity.macro_f1, 12);
    expect(interval.map(Math.sign)).toEqual([-1, 1]);
    expect(p).toBeGreaterThan(0.05);
    expect(conclusion).toContain("on 81 threads that could be chance");
  });

  it("list as many items behind a cell as the matrix counts", async () => {
    const { details, items } = await json("score", files[0], ...test, "--cell", "deny:comment");
    expect(items).toHaveLength(details.stance.confusion[1][3]);
  });

  it("are audited together", async () => {
    const { hardItems, overlap } = await json("audit", ...files, ...test);
    expect(hardItems.veracity.systems).toBe(2);
    expect(overlap.items).toBe(1827);
  });
});

describe("files against a gold of one's own", () => {
  function write(name, labels) {
    writeFileSync(join(folder, name), `id,label\n${labels.map((label, at) => `<i>${at},${label}\n`).join("")}`);
    return join(folder, name);
  }
  const truth = Array.from({ length: 40 }, (_, at) => (at % 2 ? "<b>yes" : "no"));
  const gold = ["--gold", write("gold.csv", truth), "--metric", "accuracy"];
  const [right, wrong] = [write("right.csv", truth), write("wrong.csv", truth.toReversed())];

  it("give p = 1 against themselves", async () => {
    const { comparisons } = await json("compare", right, right, ...gold);
    expect(comparisons.label.accuracy).toMatchObject({ difference: 0, interval: [0, 0], p: 1 });
  });

  it("are ranked with ranges", async () => {
    const { boards } = await json("compare", wrong, right, ...gold, "--board");
    expect(boards.label.entries.map(({ rankRange, scores }) => [...rankRange, scores.accuracy])).toEqual([
      [1, 1, 1],
      [2, 2, 0],
    ]);
  });

  it("get one page that loads nothing and keeps their text as text", async () => {
    const { html } = await json("score", wrong, ...gold, "--html", join(folder, "report.html"));
    const page = readFileSync(html, "utf8");
    expect(page).toContain("&#60;b&#62;yes");
    expect(page).not.toMatch(/<b>yes|<i>\d|<script|<link|\ssrc=/);
  });
});
