import { addTeam } from "@stancebench/competition/teams/operated";
import { db } from "@stancebench/db/client";
import type { Prisma } from "@stancebench/db/generated/client";
import { openDatabase } from "@stancebench/db/open";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { readSettings } from "@stancebench/settings/settings";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import { startSite } from "@stancebench/testing/site";
import { noisyAnswers } from "../scoring/files";

export const TASK = "tweeteval-stance";
export const BOARD_PAGE = `/tasks/${TASK}/leaderboard?phase=test`;
export const PHASE_API = `/api/v1/tasks/${TASK}/phases/test`;

/** A served site, with teams that upload to one board. */
export interface Contest {
  url: string;
  /** A form with predictions that no one has sent yet, about `wrong` of them redrawn at random. */
  newFile(wrong: number): FormData;
  /** Rejects unless the upload is stored. */
  upload(team: number, file: FormData): Promise<void>;
  database: Prisma.TransactionClient;
  stop(): Promise<void>;
}

export async function startContest(teams: number): Promise<Contest> {
  const task = findTask(TASK);
  const items = await loadItems(task, "test");
  const site = await startSite();
  process.env.STANCEBENCH_HOME = site.home;
  await openDatabase("command", { ...readSettings(), databaseUrl: undefined });
  const database = db();
  const tokens: string[] = [];
  for (let team = 0; team < teams; team++) tokens.push((await addTeam(`Team ${team}`)).token);
  let seed = 0;
  return {
    url: site.url,
    database,
    newFile(wrong) {
      const { name, bytes } = writePredictions(task, items, noisyAnswers(task, items, wrong, seed++));
      const form = new FormData();
      form.append("file", new Blob([bytes]), name);
      return form;
    },
    async upload(team, body) {
      const headers = { authorization: `Bearer ${tokens[team]}` };
      const reply = await fetch(`${site.url}${PHASE_API}/submissions`, { method: "POST", headers, body });
      const text = await reply.text();
      if (reply.status !== 201) throw new Error(`An upload got ${reply.status}: ${text}`);
    },
    stop: () => database.$disconnect().then(site.stop),
  };
}
