import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describeWithBrowser, describeWithData, submissionsFolder } from "@stancebench/testing/prerequisites";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { browsedSite, expectPresentable } from "./browser";
import { download, follow, press, rowsOf, see, send, signUp, textFile, upload } from "./steps";

const real = (file: string) => join(submissionsFolder, "smm4h2022", file);
const TEAM = "Øresund <NLP> & Co";

describeWithBrowser("a new team", () =>
  describeWithData("on SMM4H", () => {
    const browsed = browsedSite();
    let page: Page;

    it("finds a task, signs up and makes a team without losing its place", async () => {
      page = await browsed.visit("/");
      await expectPresentable(page, "home");
      await page.getByRole("heading", { name: /SMM4H/ }).getByRole("link").click();
      await see(page, "Labels and metrics");
      await expectPresentable(page, "task");
      await follow(page, "Submit predictions");
      await follow(page, "Create an account");
      await signUp(page, "First Member");
      await page.getByLabel("Team name").fill(TEAM);
      await press(page, "Create team");
      await see(page, "Drop your file here");
      expect(page.url()).toContain("/tasks/smm4h2022/submit");
      await expectPresentable(page, "submit");
    });

    it("is told why a broken file is refused", async () => {
      await upload(page, real("damaged-ids-stance.test.zip"));
      await see(page, "The file was refused");
      await see(page.getByRole("list", { name: "Problems" }), /876 .* rounded/);
      await expectPresentable(page, "submit-refused");
    });

    it("maps numbers to labels, checks the file, and gets its official score", async () => {
      await upload(page, real("numeric-labels-stance.test.zip"));
      for (const [value, label] of ["AGAINST", "FAVOR", "NONE"].entries()) {
        await page.getByLabel(`“${value}” means`).selectOption(label);
      }
      await expectPresentable(page, "submit-label-map");
      await send(page, "Check only");
      await see(page, "This file would be accepted");
      await send(page);
      await see(page, `Scored for ${TEAM}`);
      await see(page, "0.6309");
      await expectPresentable(page, "submit-scored");
    });

    it("finds itself on the board, where the refusals and the check left nothing", async () => {
      await follow(page, "See the leaderboard");
      const own = (await rowsOf(page, "Leaderboard")).filter((row) => row.includes(TEAM));
      expect(own).toEqual([expect.stringMatching(/Your team 0\.6309/)]);
      await see(page, "The gold labels are public");
      await see(page, "Not comparable");
      await expectPresentable(page, "board-with-results-apart");
      await follow(page, TEAM);
      await follow(page, `All submissions by ${TEAM}`);
      expect(await rowsOf(page, "Submissions")).toHaveLength(1);
      const original = await download(page, /^Download numeric/);
      expect(original.equals(readFileSync(real("numeric-labels-stance.test.zip")))).toBe(true);
    });

    it("is asked which column is meant when predictions stand beside the gold", async () => {
      const [head, ...rows] = readFileSync(real("airjpmc-stance.dev.tsv"), "utf8").trim().split(/\r?\n/);
      const column = head!.toLowerCase().split("\t").indexOf("stance");
      const idColumn = head!.toLowerCase().split("\t").indexOf("id");
      const cells = rows.map((row) => row.split("\t"));
      const table = ["id,stance,pred", ...cells.map((row) => `${row[idColumn]},NONE,${row[column]}`)].join("\n");
      await page.goto("/tasks/smm4h2022/submit?phase=dev");
      await upload(page, textFile("dev.csv", table));
      await page.getByLabel("Stance column").selectOption("pred");
      await expectPresentable(page, "submit-column");
      await send(page);
      await see(page, "0.7520");
    });

    it("drops a file on the page, and then sees its progress", async () => {
      const text = readFileSync(real("airjpmc-stance.dev.tsv"), "utf8").replaceAll("\tNONE", "\tFAVOR");
      const dataTransfer = await page.evaluateHandle((content) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([content], "dropped.tsv"));
        return transfer;
      }, text);
      await page.getByLabel("Prediction file").dispatchEvent("drop", { dataTransfer });
      await see(page, "dropped.tsv");
      await send(page);
      await follow(page.getByRole("complementary"), TEAM);
      await see(page.getByRole("figure", { name: "Progress of the team" }), /Best so far.*0\.7520/);
    });

    it("invites a member, who sees the team's history while a stranger does not", async () => {
      const teamPage = page.url();
      await press(page, "Create link");
      const link = await page.locator("#invitations pre").innerText();
      await expectPresentable(page, "team");

      const other = await browsed.visit(teamPage);
      await see(other, "A team’s history is for its members");
      await other.goto(link);
      await follow(other, "Create an account");
      await signUp(other, "Second Member");
      await press(other, "Join the team");
      expect(await rowsOf(other, "Submissions")).toHaveLength(3);
    });

    it("can search and sort a board by keyboard, with no JavaScript", async () => {
      const plain = await browsed.visit("/tasks/smm4h2022/leaderboard?subtask=premise", { javaScriptEnabled: false });
      await plain.keyboard.press("Tab");
      expect(await plain.locator(":focus").innerText()).toBe("Skip to the content");
      const best = await rowsOf(plain, "Leaderboard");
      await plain.getByRole("link", { name: "Rank", exact: true }).press("Enter");
      await plain.waitForURL(/order=desc/);
      expect((await rowsOf(plain, "Leaderboard")).at(-1)).toBe(best[0]);
      await plain.getByLabel("Find a team").fill("nobody");
      await plain.keyboard.press("Enter");
      await see(plain, "No team’s name holds “nobody”");
    });

    it("has an API reference, and a page for a wrong address", async () => {
      await page.goto("/docs/api");
      await see(page, "Submit predictions");
      await expectPresentable(page, "api");
      expect((await page.goto("/tasks/no-such-task"))?.status()).toBe(404);
      await see(page, "There is nothing at this address");
      await expectPresentable(page, "not-found");
    });
  }),
);
