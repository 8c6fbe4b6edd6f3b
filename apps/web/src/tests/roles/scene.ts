import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { updateRankRanges } from "@stancebench/competition/boards/rank-ranges";
import { advanceCorrection } from "@stancebench/competition/corrections/job";
import { correctGold } from "@stancebench/competition/corrections/start";
import { describeSystem } from "@stancebench/competition/entries/system";
import { fileStore } from "@stancebench/competition/files/store";
import { announce } from "@stancebench/competition/hosting/announcements";
import { inviteOrganiser } from "@stancebench/competition/hosting/organisers";
import { updatePhase } from "@stancebench/competition/hosting/phases";
import { publishPhase } from "@stancebench/competition/hosting/publication";
import { updateTask } from "@stancebench/competition/hosting/settings";
import { archiveKey } from "@stancebench/competition/jobs/files";
import { submit } from "@stancebench/competition/submissions/submit";
import { storedItems } from "@stancebench/competition/tasks/gold-store";
import { installTask } from "@stancebench/competition/tasks/install";
import { requirePhase } from "@stancebench/competition/tasks/phases";
import {
  CONTEST_ITEMS,
  contestContent,
  flipped,
  hostContest,
  predictions,
  ROWS,
} from "@stancebench/competition/testing/contest";
import { send } from "@stancebench/competition/testing/fixture";
import type { LabelledItem } from "@stancebench/core/item";
import { db } from "@stancebench/db/client";
import type { Cast } from "./cast";

export const STATES = ["draft", "blind", "frozen", "live", "published"] as const;

export type State = (typeof STATES)[number];

/** How many rows of the public and the private part each file gets right. `late` is the member's, after the freeze. */
export const RIGHT = { member: [61, 71], rival: [43, 53], late: [79, 37] } as const;

export interface Scene {
  state: State;
  /** What each placeholder of the table stands for. */
  names: Record<string, string>;
  goldDigest: string;
  items: LabelledItem[];
}

const LAST_PRIVATE_ROW = ROWS.public + ROWS.private - 1;

async function failedJob(taskId: string, phaseId: string, teamId: string): Promise<string> {
  const at = new Date();
  const model = Buffer.from("planted-model");
  const lines = { create: { at, text: "planted-job-output", forTeam: false } };
  const request = { source: { archive: "planted-model.zip", bytes: model.length, sha256: "" }, spec: {} };
  const job = { id: randomUUID(), kind: "model", lane: "model", title: "planted-model.zip", request } as const;
  const end = { state: "failed", cause: "request", error: "Not a classifier.", createdAt: at, finishedAt: at } as const;
  await db().job.create({ data: { ...job, ...end, taskId, phaseId, teamId, lines } });
  await fileStore().write(archiveKey(job.id), Readable.from([model]));
  return job.id;
}

/** A task in one state, which has had uploads, a refusal, a model, a correction and an announcement. */
export async function setScene(cast: Cast, state: State): Promise<Scene> {
  const task = `contest-${state}`;
  const address = { task, phase: "test" };
  const items = CONTEST_ITEMS.map((item, at) => ({ ...item, sourceId: `planted-source-${at}` }));
  const organiser = await hostContest(cast.organiser.viewer, task, {
    items,
    phase: { acceptsModels: true, dailyLimit: 20 },
  });
  const [member, rival] = [cast.member.viewer, cast.rival.viewer];
  const team = member.teams[0]!.id;
  await updateTask(organiser, task, { title: "Planted title" });

  const { id: submission } = await send(member, task, { ...predictions(...RIGHT.member), description: "planted-note" });
  const { id: rivals } = await send(rival, task, predictions(...RIGHT.rival));
  const board = state === "frozen" || state === "blind" ? state : "live";
  await updatePhase(organiser, address, { board });
  await send(member, task, { ...predictions(...RIGHT.late), arrivedAt: new Date(Date.now() + 1) });
  const refused = { name: "planted-refusal.csv", bytes: Buffer.from("id,answer\nrow-000,perhaps") };
  await submit(member, await requirePhase(member, address), { files: [refused], options: {} });
  await describeSystem(member, task, team, { description: "planted-system" });

  const correction = await correctGold(organiser, task, "test", {
    file: flipped([LAST_PRIVATE_ROW]),
    reason: "planted-reason",
  });
  await advanceCorrection(correction.id);
  const announcement = await announce(organiser, task, { title: "Welcome" });
  await inviteOrganiser(organiser, task, "planted-invitee");
  if (state === "published") {
    await updatePhase(organiser, address, { closesAt: new Date().toISOString() });
    await publishPhase(organiser, address);
  }
  await db().task.update({ where: { id: task }, data: { draft: state === "draft" } });

  const phase = await requirePhase(organiser, address);
  await updateRankRanges(phase.id);
  const names = {
    ...address,
    split: "test",
    team,
    submission,
    rivals,
    user: organiser.user!.id,
    refusal: (await db().refusal.findFirstOrThrow({ where: { phaseId: phase.id } })).id,
    invitation: (await db().organiserInvitation.findFirstOrThrow({ where: { taskId: task } })).id,
    job: await failedJob(task, phase.id, team),
    correction: correction.id,
    announcement: announcement.id,
    secret: "no-such-secret",
  };
  return { state, names, goldDigest: phase.signature.split("gold:")[1]!, items: await storedItems(phase.goldId) };
}

/** The same released rows with other secrets: other rows are scored, with other labels. On a blind board, in both parts. */
export function otherSecrets({ state, items }: Scene): LabelledItem[] {
  const kept = state === "blind" ? 0 : ROWS.public;
  return items.map((item, at) => {
    if (at < kept) return item;
    const part = state === "blind" && at % 3 === 0 ? "public" : "private";
    return { ...item, part, labels: at % 4 === 0 ? {} : { answer: at % 5 ? "maybe" : "yes" } };
  });
}

/** Changes the gold with no trace: no correction is recorded and nothing is announced. */
export async function replaceGold({ names }: Scene, items: LabelledItem[]): Promise<void> {
  const content = contestContent(names.task!, { items });
  await installTask({ ...content, task: { ...content.task, title: "Planted title" }, builtIn: false, published: [] });
}
