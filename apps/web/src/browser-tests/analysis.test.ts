import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { describeWithBrowser, describeWithData, submissionsFolder } from "@stancebench/testing/prerequisites";
import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import { browsedSite, expectPresentable } from "./browser";
import { download, follow, press, rowsOf, see } from "./steps";

const BRANCH_LSTM = join(submissionsFolder, "rumoureval2019", "branchlstm.test.zip");
const NILE = join(submissionsFolder, "rumoureval2019", "niletmrg.test.json");
const BOARD = "/tasks/rumoureval2019/leaderboard";
const INTERVAL = /\[0\.\d+, 0\.\d+\]/;

describeWithBrowser("the analysis of real submissions", () =>
  describeWithData("to RumourEval", () => {
    const browsed = browsedSite();
    let page: Page;
    let report: string;

    async function submit(team: string, path: string) {
      const { token } = await browsed.site.addTeam(team);
      const body = new FormData();
      body.set("file", new File([readFileSync(path)], basename(path)));
      const address = `${browsed.site.url}/api/v1/tasks/rumoureval2019/phases/test/submissions`;
      const reply = await fetch(address, { method: "POST", body, headers: { Authorization: `Bearer ${token}` } });
      expect(reply.status).toBe(201);
      return (await reply.json()).url;
    }

    const plot = (name: string) => page.getByRole("figure", { name, exact: true }).locator("svg:visible");

    beforeAll(async () => {
      report = await submit("BranchLSTM rerun", BRANCH_LSTM);
      await submit("NileTMRG rerun", NILE);
      page = await browsed.visit(BOARD);
    });

    it("gives scored entries intervals and rank ranges, and reported ones neither", async () => {
      const row = async (name: string) => (await rowsOf(page, "Leaderboard")).find((each) => each.includes(name));
      await expect
        .poll(() => page.reload().then(() => row("BranchLSTM rerun")), { timeout: 60_000, interval: 500 })
        .toMatch(/0\.4929 .* \d+(–\d+)? of \d+/);
      expect(await row("BranchLSTM rerun")).toMatch(INTERVAL);
      expect(await row("BLCU")).toContain("Reported");
      expect(await row("BLCU")).not.toMatch(INTERVAL);
      await see(plot("Score intervals"), "Rank range");
      await see(plot("Progress of the board"), /Best so far/);
      await expectPresentable(page, "board");
      await follow(page, "Veracity");
      await see(page, "lower is better");
      await see(plot("Score intervals"), /cannot be told apart/);
      await expectPresentable(page, "board-veracity");
    });

    it("exports the board for a paper", async () => {
      await page.goto(BOARD);
      expect(String(await download(page, "CSV"))).toContain("0.4928813276078484");
      expect(String(await download(page, "Markdown"))).toMatch(/\| BranchLSTM rerun +\|/);
      expect(String(await download(page, "LaTeX"))).toMatch(/\\toprule[\s\S]*\\textbf[\s\S]*\\bottomrule/);
      expect(String(await download(page, "SVG"))).toMatch(/^<svg .*BranchLSTM rerun/s);
    });

    it("leads from a cell of the heat map to its posts, each in its thread", async () => {
      await page.goto(report);
      await expectPresentable(page, "report");
      const cell = page.getByRole("link", { name: /with gold deny, predicted comment/ });
      const count = await cell.locator("b").innerText();
      await cell.click();
      await see(page, "Items with gold deny, predicted comment");
      await see(page.locator("#items"), `${count} items`);
      const thread = page.getByRole("list", { name: "Thread" }).first().getByRole("listitem");
      const context = await thread.count();
      expect(context).toBeGreaterThan(1);
      await expectPresentable(page, "items");
      await follow(page, /^Whole thread/);
      await see(page, "Fold the thread");
      expect(await thread.count()).toBeGreaterThan(context);
    });

    it("shows slices, class counts and reliability", async () => {
      await follow(page, "Error analysis");
      const platforms = await rowsOf(page, "Macro-F1 by platform");
      expect(platforms.toSorted()).toEqual([
        expect.stringMatching(/^reddit 761/i),
        expect.stringMatching(/^twitter 1,066/i),
      ]);
      expect(platforms[0]).toMatch(INTERVAL);
      expect(await rowsOf(page, "Class counts")).toContainEqual(expect.stringMatching(/^deny 101 /));
      await expectPresentable(page, "analysis");
      await follow(page, "Veracity");
      await see(plot("Reliability diagram"), /Calibration error/);
      await expectPresentable(page, "analysis-veracity");
    });

    it("says when a label is never predicted", async () => {
      await page.goto(BOARD);
      await follow(page, "majority");
      await follow(page, "Error analysis");
      await see(page, /never predicted/);
    });

    it("draws the learning curves of a bench run", async () => {
      // tfidf needs no TensorFlow but records no curve, so its finished run is given one.
      const folder = join(browsed.site.home, "run");
      const bench = ["bench", "--system", "tfidf", "--task", "sample-rumours", "--out", folder];
      await browsed.site.cli(...bench);
      const path = join(folder, "output.json");
      const output = JSON.parse(readFileSync(path, "utf8"));
      const curve = [1, 2, 3, 4].map((epoch) => ({
        stage: "training",
        step: 50 * epoch,
        values: { loss: 1 / epoch, "dev F1": 1 - 0.5 / epoch },
      }));
      writeFileSync(path, JSON.stringify({ ...output, facts: { ...output.facts, curve } }));
      rmSync(join(folder, "checksums.json"));
      await browsed.site.cli(...bench, "--submit", "--name", "curved");
      await page.goto("/tasks/sample-rumours/leaderboard");
      await follow(page, "curved");
      await follow(page, "Training");
      await see(plot("Learning curves"), "last 0.2500");
      await see(page, /bench --system tfidf/);
      await expectPresentable(page, "training");
    });

    it("compares two submissions, and corrects for more", async () => {
      await page.goto(report);
      await follow(page, "Compare with another");
      await page.getByRole("checkbox", { name: /^majority/ }).check();
      await expectPresentable(page, "compare-picker");
      await press(page, "Compare");
      expect((await rowsOf(page, "Differences"))[0]).toMatch(/0\.4929.*0\.2234.*BranchLSTM rerun is better/);
      await see(page, "Items that only one gets right");
      await expectPresentable(page, "compare");
      expect(String(await download(page, "LaTeX"))).toContain("\\toprule");

      await page.getByText("Change the selection").click();
      await page.getByRole("checkbox", { name: /^tfidf/ }).check();
      await press(page, "Compare");
      expect(await rowsOf(page, "Differences in Macro-F1")).toHaveLength(3);
      await see(page, "Holm p");
      await expectPresentable(page, "compare-three");
    });

    it("lists a task's hardest items and its overlap with training", async () => {
      await page.goto("/tasks/rumoureval2019/items");
      await see(page, /distinct systems are wrong on [\d,]+ items/);
      await see(page.locator("#overlap"), /1,827 scored test items/);
      await expectPresentable(page, "hard-items");
    });

    it("writes a report that needs no server", async () => {
      const file = join(browsed.site.home, "report.html");
      await browsed.site.cli("score", BRANCH_LSTM, "--task", "rumoureval2019", "--split", "test", "--html", file);
      const requested: string[] = [];
      page.on("request", (request) => requested.push(request.url()));
      await page.goto(pathToFileURL(file).href);
      await see(page, "0.4929");
      await expectPresentable(page, "html-report");
      expect(requested).toEqual([pathToFileURL(file).href]);
    });
  }),
);
