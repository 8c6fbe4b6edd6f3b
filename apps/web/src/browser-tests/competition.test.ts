import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Mailbox, startMailbox } from "@stancebench/testing/mailbox";
import { offline } from "@stancebench/testing/offline";
import { describeWithBrowser, describeWithData, mirrorFolder } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import Papa from "papaparse";
import type { Page } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import { browsedSite, expectPresentable } from "./browser";
import { createTeam, download, emailOf, follow, press, rowsOf, see, signUp, textFile, upload } from "./steps";
import { createTaskInWizard } from "./wizard";

const TABLE = join(mirrorFolder, "smm4h2022", "validation.tsv");
const TASK = "/tasks/mandates";
const SCORE = /\d\.\d{4}/;

type Guess = (label: string) => string;
const RIGHT: Guess = (label) => label;
const ALWAYS_FAVOR: Guess = () => "FAVOR";
const NEVER_NONE: Guess = (label) => (label === "NONE" ? "FAVOR" : label);

function rowsIn(table: Buffer) {
  return Papa.parse<Record<string, string>>(String(table), { header: true, skipEmptyLines: true }).data;
}

describeWithBrowser("one whole competition", () =>
  describeWithData("on the 600 validation tweets of SMM4H", () => {
    const scratch = scratchFolder();
    let mailbox: Mailbox;
    const browsed = browsedSite(async () => {
      mailbox = await startMailbox();
      return { ...offline(scratch), ...mailbox.settings };
    });
    afterAll(() => mailbox?.stop());
    let organiser: Page;
    let alpha: Page;
    let beta: Page;
    let visitor: Page;

    async function confirmedUser(name: string, timezoneId?: string) {
      const page = await browsed.visit("/sign-up", { timezoneId });
      await signUp(page, name);
      await page.goto(await mailbox.linkTo(emailOf(name)));
      await press(page, "Confirm address");
      await page.waitForURL(({ pathname }) => !pathname.startsWith("/verify-email"));
      return page;
    }

    /** Teams get new ids and no labels, so the test finds each released tweet in the organiser's table. */
    async function predictions(page: Page, split: string, guess: Guess) {
      const labels = new Map(rowsIn(readFileSync(TABLE)).map((row) => [row.Tweet!.trim(), row.Stance!]));
      const released = await page.request.get(`/api/v1${TASK}/splits/${split}/data`);
      const rows = rowsIn(await released.body());
      expect(Object.keys(rows[0]!)).not.toContain("stance");
      const lines = rows.map(({ id, text }) => `${id},${guess(labels.get(text!.trim())!)}`);
      return textFile(`${split}.csv`, ["id,stance", ...lines].join("\n"));
    }

    async function submit(page: Page, phase: string, guess: Guess, description: string) {
      await page.goto(`${TASK}/submit?phase=${phase}`);
      await page.getByLabel("Description").fill(description);
      await upload(page, await predictions(page, phase, guess));
    }

    async function editPhase(title: string, fields: Record<string, string>) {
      await organiser.goto(`${TASK}/console/phases`);
      const card = organiser.getByRole("region", { name: title, exact: true });
      await card.getByText("Edit", { exact: true }).click();
      for (const [label, value] of Object.entries(fields)) await card.getByLabel(label, { exact: true }).fill(value);
      await press(card, "Save the phase");
      await see(card, "The phase is saved");
      return card;
    }

    async function openTeam(team: string) {
      await organiser.goto(`${TASK}/console/teams`);
      await follow(organiser, team);
    }

    async function teamsOn(page: Page, query: string) {
      await page.goto(`${TASK}/leaderboard?${query}`);
      const rows = await rowsOf(page, "Leaderboard");
      return rows.flatMap((row) => /Alpha|Beta/.exec(row)?.[0] ?? []);
    }

    it("is made from a labelled table, and given its rules", async () => {
      organiser = await confirmedUser("The Organiser");
      await organiser.goto(browsed.site.organiserLink);
      await press(organiser, "Become an organiser");
      await organiser.waitForURL("/account");
      await createTaskInWizard(organiser, {
        files: [TABLE],
        id: "mandates",
        title: "Stance on health mandates",
        summary: "Does a tweet back the mandate that it is about?",
        description: "Each tweet comes with one of **three claims**. Say where its author stands.",
        uses: { Premise: "Leave out" },
        privateShare: 50,
        hideDev: true,
      });

      await organiser.goto(`${TASK}/console/settings`);
      await organiser.getByLabel("Registration").selectOption("approved");
      await organiser.getByLabel("Most members").fill("2");
      await organiser.getByLabel("Terms").fill("Do **not** label the test tweets yourselves.");
      await press(organiser, "Save the settings");
      await see(organiser, "The settings are saved");
      await expectPresentable(organiser, "console-settings");

      await editPhase("Development", { "Uploads a day": "2" });
      const test = await editPhase("Test", { Opens: "2090-06-01T00:00", Closes: "2090-06-30T23:59" });
      await see(test, "1 Jul 2090, 11:59 UTC");
      await expectPresentable(organiser, "console-phases");
    });

    it("is tried as a team while nobody else can see it, and opens clean", async () => {
      visitor = await browsed.visit();
      expect((await visitor.goto(TASK))?.status()).toBe(404);
      await createTeam(organiser, "Rehearsal");
      await organiser.goto(`${TASK}/console`);
      await expectPresentable(organiser, "console-draft");
      await press(organiser, "Try it as a team");
      await follow(organiser, "Register your team");
      await organiser.getByLabel("I accept these terms").check();
      await press(organiser, "Register");
      await see(organiser, "Your system");
      await submit(organiser, "test", RIGHT, "trial");
      await see(organiser, "Received for Rehearsal");
      expect(await organiser.locator("main").innerText()).not.toMatch(SCORE);
      await expectPresentable(organiser, "trial-receipt");

      await press(organiser, "Back to the console");
      await press(organiser, "Open the task");
      await see(organiser, "This task is public");
      await follow(organiser, "Announcements");
      await organiser.getByLabel("Title").fill("Development data is out");
      await organiser.getByLabel("Text").fill("Good *luck*. <script>alert(1)</script>");
      await press(organiser, "Announce");
      await see(organiser, "is on the task’s page");
      await expectPresentable(organiser, "console-announcements");
      await follow(organiser, "Teams");
      await see(organiser, "No team has registered yet");
    });

    it("admits two teams that have confirmed their addresses and accepted the terms", async () => {
      alpha = await confirmedUser("Alpha Lead", "Asia/Tokyo");
      beta = await confirmedUser("Beta Lead");
      for (const [team, page] of Object.entries({ Alpha: alpha, Beta: beta })) {
        await page.goto(TASK);
        await follow(page, "Register your team");
        await page.getByLabel("Team name").fill(team);
        await press(page, "Create team");
        await page.getByLabel("I accept these terms").check();
        if (page === alpha) await expectPresentable(page, "register");
        await press(page, "Register");
        await see(page, `${team} is waiting for approval`);
      }
      expect((await alpha.request.get(`/api/v1${TASK}/splits/dev/data`)).status()).toBe(404);
      expect((await alpha.goto(`${TASK}/console`))?.status()).toBe(404);

      await organiser.reload();
      await press(organiser, "Approve Alpha");
      await see(organiser, "1 waiting");
      await expectPresentable(organiser, "console-teams");
      await press(organiser, "Approve Beta");
      await organiser.getByText("1 waiting").waitFor({ state: "detached" });

      await alpha.goto(TASK);
      await see(alpha, "<script>alert(1)</script>");
      await see(alpha, "1 Jul 2090, 20:59 your time");
      await see(alpha, "When its phase opens");
      await expectPresentable(alpha, "hosted-task");
    });

    it("runs a live development phase, where refusals and repeats are free and the quota holds", async () => {
      await alpha.goto(`${TASK}/submit`);
      await upload(alpha, textFile("notes.csv", "id,stance\n1,FAVOR"));
      await see(alpha, "The file was refused");
      await submit(alpha, "dev", ALWAYS_FAVOR, "first try");
      await see(alpha, "1 upload left");
      await submit(alpha, "dev", ALWAYS_FAVOR, "sent twice");
      await see(alpha, "They were not charged again");
      await submit(alpha, "dev", NEVER_NONE, "second try");
      await see(alpha, "0 uploads left");
      await expectPresentable(alpha, "quota-spent");
      await upload(alpha, await predictions(alpha, "dev", RIGHT));
      await see(alpha.getByRole("alert"), /today|a day/);

      await openTeam("Alpha");
      const allowance = organiser.getByRole("region", { name: "Allowance for Development" });
      await allowance.getByLabel("Extra uploads").fill("1");
      await press(allowance, "Save the allowance");
      await see(allowance, "0 of 1 extra");
      await expectPresentable(organiser, "console-team");
      await follow(organiser, /refused uploads?$/);
      await see(organiser, "notes.csv");
      await expectPresentable(organiser, "console-refusals");

      await submit(alpha, "dev", RIGHT, "with the extra upload");
      await see(alpha, "1.0000");
      await submit(beta, "dev", NEVER_NONE, "ours");
      expect(await teamsOn(visitor, "phase=dev")).toEqual(["Alpha", "Beta"]);
    });

    it("gives receipts in the blind phase, and lets a team choose what counts", async () => {
      await alpha.goto(`${TASK}/submit?phase=test`);
      await see(alpha, "Test has not opened yet");
      await organiser.goto(`${TASK}/console/phases`);
      await press(organiser, "Open now Test");
      await see(organiser.getByRole("region", { name: "Test", exact: true }), "Close now");

      await submit(alpha, "test", RIGHT, "ensemble");
      await submit(alpha, "test", ALWAYS_FAVOR, "last-minute idea");
      await see(alpha, "Received for Alpha");
      await follow(alpha, "Choose what counts");
      expect((await rowsOf(alpha, "Submissions"))[0]).toMatch(/last-minute idea Final by default.*Not published/);
      await press(alpha, "Make final ensemble");
      await see(alpha, "Undo choice");
      await alpha.getByLabel("System name").fill("Oracle");
      await alpha.getByLabel("How it works").fill("It looks each tweet up in the labelled table.");
      await alpha.getByLabel("Link to the code").fill("https://example.org/oracle");
      await press(alpha, "Save the description");
      await see(alpha, "The description is saved");
      await expectPresentable(alpha, "entry");

      for (const path of ["entry?phase=test", "leaderboard?phase=test", "leaderboard?phase=test&part=private"]) {
        expect(await (await alpha.request.get(`${TASK}/${path}`)).text(), path).not.toContain("1.0000");
      }
      await visitor.goto(`${TASK}/leaderboard`);
      await see(visitor, "This board is blind");
      await expectPresentable(visitor, "board-blind");
    });

    it("turns away a late upload, until the organiser extends that team's deadline", async () => {
      await beta.goto(`${TASK}/submit?phase=test`);
      const late = await predictions(beta, "test", NEVER_NONE);
      await press(organiser, "Close now Test");
      await see(organiser.getByRole("region", { name: "Test", exact: true }), "Publish");
      await upload(beta, late);
      await see(beta.getByRole("alert"), /This phase closed at/);
      await beta.reload();
      await see(beta, "Test is closed");
      await expectPresentable(beta, "submit-closed");

      async function setDeadline(deadline: string) {
        await openTeam("Beta");
        const allowance = organiser.getByRole("region", { name: "Allowance for Test" });
        await allowance.getByLabel("Own deadline", { exact: true }).fill(deadline);
        await press(allowance, "Save the allowance");
        await see(allowance, "The allowance is saved");
      }
      await setDeadline("2090-07-01T23:59");
      await beta.reload();
      await see(beta, "Your extended deadline");
      await upload(beta, late);
      await see(beta, "Received for Beta");
      await alpha.goto(`${TASK}/submit?phase=test`);
      await see(alpha, "Test is closed");

      await organiser.goto(`${TASK}/console/closing`);
      await press(organiser, "Publish Test");
      await see(organiser, /Beta has until/);
      await setDeadline("");
    });

    it("corrects the gold, and shows the organiser who moved", async () => {
      expect(await teamsOn(organiser, "phase=test&part=private")).toEqual(["Alpha", "Beta"]);
      await see(organiser, "Only organisers can see this");
      await expectPresentable(organiser, "board-private");
      await organiser.goto(`${TASK}/console/gold`);
      await organiser.getByLabel("Reason").fill("Neutral tweets count as in favour");
      await organiser.getByLabel("Corrected labels").setInputFiles(await predictions(beta, "test", NEVER_NONE));
      await see(organiser, "choose another to replace it");
      await press(organiser, "Preview the changes");
      expect(await rowsOf(organiser, "Changed labels")).toContainEqual(expect.stringMatching(/NONE FAVOR$/));
      await expectPresentable(organiser, "console-gold-preview");
      await press(organiser, "Apply and re-score");
      const moves = await rowsOf(organiser, "Who moved");
      expect(moves).toContainEqual(expect.stringMatching(/^Beta up 2 .*private part 3 → 1 0\.\d{4} → 1\.0000$/));
      expect(moves).toContainEqual(expect.stringMatching(/^Alpha down 1 .*private part 1 → 2 1\.0000 → 0\.\d{4}$/));
      await expectPresentable(organiser, "console-gold");
    });

    it("withdraws a submission and disqualifies a team, and takes both back", async () => {
      await organiser.goto(`${TASK}/console/uploads`);
      await expectPresentable(organiser, "console-uploads");
      await follow(organiser, "with the extra upload");
      await organiser.getByText("Withdraw this submission").click();
      await organiser.getByLabel("Reason").fill("Trained on dev");
      await press(organiser, "Withdraw");
      await see(organiser, "Withdrawn by the organisers");
      await visitor.goto(`${TASK}/leaderboard?phase=dev`);
      expect((await rowsOf(visitor, "Leaderboard")).join()).not.toContain("1.0000");
      await press(organiser, "Put it back");
      await see(organiser, "Withdraw this submission");

      await openTeam("Beta");
      await organiser.getByLabel("Reason").fill("Two accounts");
      await press(organiser, "Disqualify");
      await see(organiser, "Reinstate");
      expect(await teamsOn(visitor, "phase=dev")).toEqual(["Alpha"]);
      await beta.goto(`${TASK}/entry`);
      await see(beta, "Two accounts");
      await press(organiser, "Reinstate Beta");
      await see(organiser, "Disqualify");
    });

    it("is published by a co-organiser, with final ranks from the private part", async () => {
      await organiser.goto(`${TASK}/console`);
      await press(organiser, "Invite a co-organiser");
      const link = await organiser.locator("#organisers pre").innerText();
      await expectPresentable(organiser, "console-status");
      const second = await confirmedUser("Second Organiser");
      await second.goto(link);
      await press(second, "Become an organiser");
      await follow(second, "Closing");
      await press(second, "Publish Test");
      await see(second, "Unpublish");
      await expectPresentable(second, "console-closing");

      await visitor.goto(TASK);
      await follow(visitor, "Results");
      const ranks = await rowsOf(visitor, "Test: Stance, private part");
      expect(ranks.slice(0, 2)).toEqual([
        expect.stringMatching(/^1 Beta 1\.0000/),
        expect.stringMatching(/^2 Alpha Oracle 0\.\d{4}/),
      ]);
      await see(visitor, "It looks each tweet up");
      await expectPresentable(visitor, "results");
      await follow(visitor, "Alpha");
      expect(await rowsOf(visitor, "Earlier scores")).toEqual([expect.stringMatching(/1\.0000$/)]);
      await expectPresentable(visitor, "report-published");

      expect(String(await download(second, "All results"))).toMatch(/test,stance,private,1,.*Beta/);
      expect(String(await download(second, "All predictions"))).toMatch(/^PK.*Alpha/is);
      expect(String(await download(second, "Static copy of the boards"))).toMatch(/^PK.*index\.html/s);
      await follow(second, "Audit log");
      const log = await second.getByRole("list", { name: "Audit log" }).getByRole("listitem").allInnerTexts();
      expect(log).toContainEqual(expect.stringMatching(/Published.*Second Organiser/s));
      for (const act of [/Opened the task/, /allowance/, /Neutral tweets/, /Trained on dev/, /Two accounts/]) {
        expect(log).toContainEqual(expect.stringMatching(act));
      }
      await expectPresentable(second, "console-audit");
    });

    it("goes on with a new phase, whose frozen board hides what its team is shown", async () => {
      await organiser.goto(`${TASK}/console/phases`);
      const form = organiser.locator("details", { hasText: "Add a phase" });
      await form.getByText("Add a phase", { exact: true }).click();
      await form.getByLabel("Id", { exact: true }).fill("extra");
      await form.getByLabel("Split to score").selectOption("dev");
      await form.getByLabel("Title").fill("Extra round");
      await form.getByLabel("Board").selectOption("frozen");
      await press(form, "Add the phase");
      await see(organiser.getByRole("region", { name: "Extra round" }), "Frozen from");

      await beta.goto(`${TASK}/submit?phase=extra`);
      await upload(beta, await predictions(beta, "dev", RIGHT));
      await see(beta, "1.0000");
      await visitor.goto(`${TASK}/leaderboard?phase=extra`);
      await see(visitor, "This board is frozen");
      expect(await visitor.locator("main").innerText()).not.toContain("Beta");
    });
  }),
);
