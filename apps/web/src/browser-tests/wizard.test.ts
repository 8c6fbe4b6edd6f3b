import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unpack } from "@stancebench/formats/unpack";
import { TABLE_LIMITS } from "@stancebench/tasks/authoring/task-data";
import { offline } from "@stancebench/testing/offline";
import { describeWithBrowser, describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import { browsedSite, expectPresentable } from "./browser";
import { newOrganiser, press, rowsOf, see, textFile } from "./steps";
import { createTheDraft, fillInWizard } from "./wizard";

const smm4h = (name) => join(mirrorFolder, "smm4h2022", name);

describeWithData("the wizard", () => {
  describeWithBrowser("on SMM4H's own files", () => {
    const scratch = scratchFolder();
    const browsed = browsedSite(async () => offline(scratch));
    let page: Page;
    beforeAll(async () => {
      page = await newOrganiser(browsed, "Olga");
    });
    const fetched = async (path) => (await page.request.get(`/api/v1/tasks/${path}`)).body();

    it("finds a damaged row, takes the mended file with every choice kept, and makes a draft", async () => {
      const names = ["train.tsv", "validation.tsv", "test_smm4h.tsv", "test.tsv"];
      await fillInWizard(page, {
        files: names.map(smm4h),
        title: "Health mandates",
        summary: "Stance and premise in tweets.",
        description: "## Background\n\nTweets on **three** mandates.<script>alert(1)</script>",
        privateShare: 70,
        metrics: {
          Stance: { metric: "F1 of chosen labels", labels: ["FAVOR", "AGAINST"], perGroup: true },
          Premise: { metric: "Matrix score" },
        },
        onStep: (step) => expectPresentable(page, `wizard-${step}`),
      });
      await see(page, /"validation.tsv" line 206/);
      expect(await page.getByRole("button", { name: "Create the draft" }).count()).toBe(0);

      await press(page, "Go to Tables");
      const mended = names.map((name) =>
        textFile(
          name,
          readFileSync(smm4h(name), "utf8").replace(/^3181898\t\t(.*?) +face masks/m, "3181898\t$1\tface masks"),
        ),
      );
      await Promise.all([page.waitForResponse(/tables$/), page.getByLabel("Labelled tables").setInputFiles(mended)]);
      await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
      for (const step of ["Columns", "Splits", "Scoring", "Description"]) {
        await press(page, "Next");
        await page.getByRole("heading", { name: step, exact: true }).waitFor();
      }
      await press(page, "Check the task");
      await see(page, "31 texts are in both train and dev");
      await see(page, "Ranked by F1 of AGAINST and FAVOR by claim");
      expect((await rowsOf(page, "Splits")).slice(0, 2)).toEqual([
        "Released 3,515 600 9,961",
        "Labelled 3,515 600 1,994",
      ]);
      expect((await rowsOf(page, "Labels of Stance"))[0]).toMatch(/^AGAINST \d+ 158 187$/);
      await expectPresentable(page, "wizard-review");
      expect(await createTheDraft(page)).toBe("health-mandates");
    });

    it("gives a starter kit with baselines and no test label, and nothing to a visitor", async () => {
      async function inKit(name) {
        const files = await unpack(
          [{ name: "kit.zip", bytes: await fetched("health-mandates/starter-kit") }],
          TABLE_LIMITS,
        );
        return Buffer.from(files.find((file) => file.name.endsWith(`/${name}`)).bytes).toString();
      }
      expect(await inKit("test.csv")).toMatch(/^id,claim,length,text\ntest-/);
      await expect
        .poll(() => inKit("README.md"), { timeout: 100_000, interval: 1_000 })
        .toMatch(/majority \| stance.*tfidf \| stance/s);
      for (const path of [
        "/tasks/new",
        "/api/v1/tasks/health-mandates/starter-kit",
        "/api/v1/tasks/health-mandates/bundle?gold=true",
      ]) {
        expect((await fetch(browsed.site.url + path)).status).toBe(404);
      }
    });

    it("imports the exported task under another id", async () => {
      const buffer = await fetched("health-mandates/bundle?gold=true");
      await page.goto("/tasks/import");
      await page.getByLabel("Exported task").setInputFiles({ name: "task.zip", mimeType: "application/zip", buffer });
      await see(page, "task.zip");
      await press(page, "Check the task");
      await see(page, 'The id "health-mandates" is taken');
      await expectPresentable(page, "wizard-import");
      await page.getByLabel("New id").fill("again");
      await press(page, "Check the task");
      expect(await createTheDraft(page)).toBe("again");
      const testOf = (task) => fetched(`${task}/splits/test/data`);
      expect((await testOf("again")).equals(await testOf("health-mandates"))).toBe(true);
    });
  });
});
