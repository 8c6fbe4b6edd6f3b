import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { offline } from "@stancebench/testing/offline";
import { describeWithBrowser } from "@stancebench/testing/prerequisites";
import { recordedClassifier, startRunner } from "@stancebench/testing/runner";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it, onTestFinished } from "vitest";
import { browsedSite, expectPresentable } from "./browser";
import { createTeam, download, follow, newOrganiser, newUser, press, rowsOf, see } from "./steps";

const TASK = "/tasks/sample-mandates";
const scratch = scratchFolder();
const folder = recordedClassifier("roberta");

async function sendArchive(page, buffer) {
  await page.getByLabel("Model archive").setInputFiles({ name: "roberta.tgz", mimeType: "application/gzip", buffer });
  await press(page, "Submit the model");
}

describeWithBrowser("jobs", () => {
  const browsed = browsedSite(async () => ({ ...offline(scratch), STANCEBENCH_JOBS: "none" }));

  it("takes a team's model and an organiser's run from the queue to a score", { timeout: 600_000 }, async () => {
    const page = await newUser(browsed, "Modeller");
    await createTeam(page, "Modellers");
    await page.goto(TASK);
    await follow(page, "Models");
    await page.getByLabel("Second text").fill("{topic}");
    await sendArchive(page, Buffer.from("not a model"));
    await see(page, "have no {topic}");
    await page.getByLabel("Second text").fill("");
    await press(page, "Submit the model");
    await see(page, "No suitable runner.");

    const runner = await startRunner("second machine", { STANCEBENCH_HOME: browsed.site.home });
    onTestFinished(() => runner.stop());
    await see(page, "It cost no quota.");
    await expectPresentable(page, "job-failed");
    await page.goto(`${TASK}/models`);
    await sendArchive(page, execFileSync("tar", ["-cz", "-C", folder, "."]));
    await see(page, "Result in test");
    await expectPresentable(page, "job-succeeded");
    await follow(page, "Open the submission");
    const inPython = JSON.parse(readFileSync(join(folder, "python-labels.json"), "utf8"));
    const rows = String(await download(page, "predictions.tsv"))
      .trim()
      .split("\n");
    expect(rows.slice(1)).toEqual(inPython.map(({ id, label }) => `${id}\t${label}`));
    await page.goto(`${TASK}/models`);
    await expectPresentable(page, "models");

    const organiser = await newOrganiser(browsed, "Organiser");
    await organiser.goto(`${TASK}/runs`);
    await organiser.getByLabel("Runs on").selectOption("gpu");
    await press(organiser, "Start the run");
    await see(organiser, "No runner with a GPU");
    await expectPresentable(organiser, "job-waiting");
    await press(organiser, "Cancel the job");
    await see(organiser, "Cancelled.");
    await organiser.goto(`${TASK}/runs`);
    await organiser.getByLabel("System").selectOption("tfidf");
    await organiser.getByLabel("Seed").fill("7");
    await press(organiser, "Start the run");
    await see(organiser, "Result in test");
    await organiser.goto(`${TASK}/runs`);
    await expectPresentable(organiser, "runs");
    await follow(organiser, "Runners");
    expect(await rowsOf(organiser, "Runners")).toContainEqual(expect.stringMatching(/second machine.*models.*serving/));
    await expectPresentable(organiser, "runners");
    await page.goto(`${TASK}/leaderboard`);
    await see(page, "tfidf-seed7");
    await see(page, "Modellers");
  });
});
