import { type Mailbox, startMailbox } from "@stancebench/testing/mailbox";
import { offline } from "@stancebench/testing/offline";
import { describeWithBrowser } from "@stancebench/testing/prerequisites";
import { scratchFolder } from "@stancebench/testing/scratch";
import type { Page } from "playwright-core";
import { afterAll, expect, it } from "vitest";
import { browsedSite, expectPresentable } from "./browser";
import { createTeam, emailOf, follow, newUser, press, see } from "./steps";

describeWithBrowser("a site with mail", () => {
  const folder = scratchFolder();
  let mailbox: Mailbox;
  let ada: Page;
  const browsed = browsedSite(async () => {
    mailbox = await startMailbox();
    return { ...offline(folder), ...mailbox.settings };
  });
  afterAll(() => mailbox.stop());

  async function confirm(page: Page, name: string) {
    await page.goto(await mailbox.linkTo(emailOf(name)));
    await press(page, "Confirm address");
    await page.waitForURL(/\/account$/);
  }

  it("has an address confirmed before it makes a team", async () => {
    ada = await newUser(browsed, "Ada");
    await ada.getByLabel("Team name").fill("Owls");
    await press(ada, "Create team");
    await see(ada, "Confirm your email address first");
    await expectPresentable(ada, "account-unconfirmed");
    await confirm(ada, "Ada");
    await createTeam(ada, "Owls");
  });

  it("mails an invitation", async () => {
    const grace = await newUser(browsed, "Grace");
    await confirm(grace, "Grace");
    await ada.getByLabel("Their email").fill(emailOf("Grace"));
    await press(ada, "Send invitation");
    await grace.goto(await mailbox.linkTo(emailOf("Grace")));
    await press(grace, "Join the team");
    await grace.waitForURL(ada.url());
  });

  it("resets a password, once, and ends the old session", async () => {
    const page = await browsed.visit("/sign-in");
    await follow(page, "Forgot your password?");
    await page.getByLabel("Email").fill(emailOf("Ada"));
    await press(page, "Send the link");
    const link = await mailbox.linkTo(emailOf("Ada"));
    await page.goto(link);
    await expectPresentable(page, "reset-password");
    await page.getByLabel("New password").fill("another long password");
    await press(page, "Set password");
    await see(page, "Owls");

    await ada.goto("/account");
    expect(ada.url()).toContain("/sign-in");
    await page.goto(link);
    await see(page, "This link no longer works");
    expect(browsed.site.log()).not.toContain(link.split("/").at(-1));
  });
});
