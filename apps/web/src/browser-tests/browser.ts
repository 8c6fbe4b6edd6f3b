import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromiumPath } from "@stancebench/testing/prerequisites";
import { type Site, startSite } from "@stancebench/testing/site";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const DESKTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 720 };
const PATIENCE_MS = 60_000;
/** Playwright itself turns off background networking, component updates and sync. */
const FLAGS = ["--disable-gpu", "--disable-quic"];

export interface BrowsedSite {
  site: Site;
  /** A new person, with cookies of their own, at the given path. Their `goto` takes paths. */
  visit(path?: string, options?: { timezoneId?: string; javaScriptEnabled?: boolean }): Promise<Page>;
}

/**
 * A site and a Chromium for one suite. Call it while collecting tests, and use it inside them.
 * A test fails if a page throws, or the site answers it with a server error.
 */
export function browsedSite(settings: () => Promise<Record<string, string>> = async () => ({})): BrowsedSite {
  let site: Site;
  let browser: Browser;
  const faults: string[] = [];

  beforeAll(async () => {
    site = await startSite(await settings());
    browser = await chromium.launch({ executablePath: chromiumPath, args: FLAGS });
  });
  afterEach(() => expect(faults.splice(0), site.log()).toEqual([]));
  afterAll(async () => {
    await browser?.close();
    await site?.stop();
  });

  return {
    get site() {
      return site;
    },
    async visit(path = "/", options = {}) {
      const context = await browser.newContext({ baseURL: site.url, viewport: DESKTOP, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      page.on("dialog", (dialog) => dialog.accept());
      page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
      page.on("response", (reply) => reply.status() >= 500 && faults.push(`${reply.url()}: ${reply.status()}`));
      await page.goto(path);
      return page;
    },
  };
}

async function seriousFindings(page: Page, runOnly?: string[]): Promise<string[]> {
  // Describing all that passes would take most of the time.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"], runOnly });
  const { violations } = await axe.setLegacyMode().analyze();
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}

/** The texts of the page's plots that lie off the screen, or have shrunk past reading. */
function illegiblePlotTexts(page: Page): Promise<string[]> {
  return page.locator(".plot svg:visible text").evaluateAll((texts: SVGTextElement[]) =>
    texts
      .filter((text) => {
        const { left, right } = text.getBoundingClientRect();
        return left < 0 || right > innerWidth || text.ownerSVGElement!.getScreenCTM()!.a < 0.8;
      })
      .map(({ textContent }) => textContent),
  );
}

async function screenshot(page: Page, name: string): Promise<void> {
  const folder = process.env.STANCEBENCH_SCREENSHOTS;
  if (!folder) return;
  mkdirSync(folder, { recursive: true });
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

/**
 * The page has no serious axe finding in light or dark, and fits a phone's width.
 * Where STANCEBENCH_SCREENSHOTS names a folder, it gets `NAME-light.png`, `NAME-dark.png` and `NAME-phone.png`.
 */
export async function expectPresentable(page: Page, name: string): Promise<void> {
  expect.soft(await seriousFindings(page), `${name} in light`).toEqual([]);
  await screenshot(page, `${name}-light`);

  // Only the colours differ in the dark.
  await page.emulateMedia({ colorScheme: "dark" });
  const colourRules = ["color-contrast", "link-in-text-block"];
  expect.soft(await seriousFindings(page, colourRules), `${name} in dark`).toEqual([]);
  await screenshot(page, `${name}-dark`);
  await page.emulateMedia({ colorScheme: "light" });

  await page.setViewportSize(PHONE);
  await screenshot(page, `${name}-phone`);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, `${name} on a phone`).toBeLessThanOrEqual(PHONE.width);
  expect.soft(await illegiblePlotTexts(page), `${name}'s plots on a phone`).toEqual([]);
  await page.setViewportSize(DESKTOP);
}
