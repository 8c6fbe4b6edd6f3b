import type { Page } from "playwright-core";
import { type ChosenFile, press, see } from "./steps";

export interface WizardAnswers {
  /** Paths or contents. Several named `train`, `dev` or `validation`, and `test` become those splits. */
  files: string[] | ChosenFile[];
  title: string;
  /** From the title by default. */
  id?: string;
  summary?: string;
  description?: string;
  /** By column, a use such as `Label` or `Leave out`, where the suggested one will not do. */
  uses?: Record<string, string>;
  /** In per cent of test. */
  privateShare?: number;
  hideDev?: boolean;
  /** Lets a test write its predictions from the tables that it uploaded. */
  keepIds?: boolean;
  /** By label column, the ranking metric, in place of Macro-F1. */
  metrics?: Record<string, { metric: string; labels?: string[]; perGroup?: boolean }>;
  /** Called when each step is filled in. */
  onStep?(step: string): Promise<void>;
}

async function arriveAt(page: Page, step: string): Promise<void> {
  await page.getByRole("heading", { name: step, exact: true, level: 2 }).waitFor();
}

/** Ends on the review, with nothing stored. */
export async function fillInWizard(page: Page, answers: WizardAnswers): Promise<void> {
  const { files, title, id, summary = "", description = "", uses = {}, privateShare = 0, metrics = {} } = answers;
  async function leave(step: string, next: string, button = "Next"): Promise<void> {
    await answers.onStep?.(step);
    await press(page, button);
    await arriveAt(page, next);
  }

  await page.goto("/tasks/new");
  await page.getByLabel("Labelled tables").setInputFiles(files);
  await see(page, "Read.");
  await leave("tables", "Columns");

  for (const [column, label] of Object.entries(uses))
    await page.getByLabel(`Use of ${column}`, { exact: true }).selectOption({ label });
  await leave("columns", "Splits");

  await page.getByLabel("Private share of test").fill(String(privateShare));
  if (answers.hideDev) await page.getByLabel("Hide the dev labels too").check();
  if (answers.keepIds) await page.getByLabel("Keep my ids").check();
  await leave("splits", "Scoring");

  for (const [column, { metric, labels = [], perGroup }] of Object.entries(metrics)) {
    const ranking = page
      .getByRole("group", { name: `Subtask ${column}` })
      .getByRole("group", { name: "Ranking metric" });
    await ranking.getByRole("combobox").selectOption({ label: metric });
    for (const label of labels) await ranking.getByLabel(label, { exact: true }).check();
    if (perGroup) await ranking.getByLabel("Average over each").check();
  }
  await leave("scoring", "Description");

  await page.getByLabel("Title", { exact: true }).fill(title);
  if (id) await page.getByLabel("Id", { exact: true }).fill(id);
  await page.getByLabel("Summary").fill(summary);
  await page.getByRole("textbox", { name: "Description" }).fill(description);
  await leave("description", "Review", "Check the task");
}

/** From the review to the new draft's console. Gives the task's id. */
export async function createTheDraft(page: Page): Promise<string> {
  await press(page, "Create the draft");
  await page.waitForURL(/\/tasks\/[^/]+\/console$/);
  return new URL(page.url()).pathname.split("/")[2]!;
}

/** As an organiser of the site. The draft has the phases `dev` (live, open) and `test` (blind, weeks ahead). */
export async function createTaskInWizard(page: Page, answers: WizardAnswers): Promise<string> {
  await fillInWizard(page, answers);
  return createTheDraft(page);
}
