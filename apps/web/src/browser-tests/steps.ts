import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import type { BrowsedSite } from "./browser";

export const PASSWORD = "a long enough password";

export function emailOf(name: string): string {
  return `${name.toLowerCase().replaceAll(" ", ".")}@example.org`;
}

export async function press(within: Page | Locator, name: string | RegExp): Promise<void> {
  await within.getByRole("button", { name, exact: true }).click();
}

/** Follows a link, and waits for the page that it leads to. */
export async function follow(within: Page | Locator, name: string | RegExp): Promise<void> {
  const link = within.getByRole("link", { name, exact: true }).first();
  await link.click();
  await link.page().waitForLoadState();
}

/** Waits until the text is on show. */
export async function see(within: Page | Locator, text: string | RegExp): Promise<void> {
  await within.getByText(text).filter({ visible: true }).first().waitFor();
}

/** The text on show in each row of a table's body. */
export async function rowsOf(page: Page, table: string): Promise<string[]> {
  const found = page.getByRole("table", { name: table, exact: true }).first();
  await found.waitFor();
  const rows = await found.locator("tbody > tr").allInnerTexts();
  return rows.map((row) => row.replace(/\s+/g, " ").trim());
}

/** Fills in the sign-up form that the page shows. */
export async function signUp(page: Page, name: string): Promise<void> {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Email").fill(emailOf(name));
  await page.getByLabel("Password").fill(PASSWORD);
  await press(page, "Create account");
  await page.waitForURL(({ pathname }) => pathname !== "/sign-up");
}

export async function newUser(browsed: BrowsedSite, name: string): Promise<Page> {
  const page = await browsed.visit("/sign-up");
  await signUp(page, name);
  return page;
}

/** Ends on the team's page. */
export async function createTeam(page: Page, team: string): Promise<void> {
  await page.goto("/account");
  await page.getByLabel("Team name").fill(team);
  await press(page, "Create team");
  await page.waitForURL(/\/teams\//);
}

/** Spends the site's one-time organiser link. */
export async function newOrganiser(browsed: BrowsedSite, name: string): Promise<Page> {
  const page = await newUser(browsed, name);
  await page.goto(browsed.site.organiserLink);
  await press(page, "Become an organiser");
  await page.waitForURL(({ pathname }) => !pathname.startsWith("/organiser/"));
  return page;
}

export interface ChosenFile {
  name: string;
  mimeType: string;
  buffer: Buffer;
}

export function textFile(name: string, text: string): ChosenFile {
  return { name, mimeType: "text/plain", buffer: Buffer.from(text) };
}

/** Presses a button of the upload form, and waits for the site's answer. */
export async function send(page: Page, button = "Submit and score"): Promise<void> {
  await Promise.all([page.waitForResponse(/\/submissions$/), press(page, button)]);
  await page.locator("[aria-busy=true]").waitFor({ state: "detached" });
}

export async function upload(page: Page, file: string | ChosenFile, button?: string): Promise<void> {
  await page.getByLabel("Prediction file").setInputFiles(file);
  await see(page, "choose another to replace it");
  await send(page, button);
}

/** Follows a download link, and gives the file's bytes. */
export async function download(within: Page | Locator, name: string | RegExp): Promise<Buffer> {
  const link = within.getByRole("link", { name, exact: true }).first();
  const [saved] = await Promise.all([link.page().waitForEvent("download"), link.click()]);
  return readFileSync(await saved.path());
}
