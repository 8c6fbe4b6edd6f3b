import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import type { Refusal } from "@stancebench/core/problem";
import { listed } from "@stancebench/core/wording";
import { db } from "@stancebench/db/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { ReadOptions } from "@stancebench/formats/options";
import type { Upload } from "@stancebench/formats/predictions/read";
import { checkUpload, scoreUpload } from "@stancebench/formats/score-upload";
import { zipFiles } from "@stancebench/formats/write-predictions";
import { Forbidden } from "../errors";
import { storedGold } from "../tasks/gold-store";
import { allPhases, type Phase, phaseState } from "../tasks/phases";
import { oneLine, typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { Checked, SubmissionView } from "../views/submission";
import { visibility } from "../visibility";
import { storeSubmission } from "./store";
import { submissionView } from "./view";

const MAX_FILE_NAME = 200;

export interface Entry {
  /** One file, or a folder's files. */
  files: NamedBytes[];
  options: ReadOptions;
  /** Needed only by someone who is in several teams. */
  teamId?: string;
  description?: string;
}

function chooseTeam({ teams }: Viewer, teamId: string | undefined): Viewer["teams"][number] {
  if (teams.length === 0) throw new Forbidden("Only a team can submit. Make one, or join one by invitation.");
  if (!teamId && teams.length > 1) {
    const choices = teams.map(({ id, name }) => `${id} (${name})`);
    throw new UsageError(`You are in several teams. Set the field "team" to ${listed(choices, "or")}.`);
  }
  const team = teamId ? teams.find(({ id }) => id === teamId) : teams[0];
  if (!team) throw new Forbidden("You cannot submit for that team.");
  return team;
}

async function requireAdmitted(phase: Phase, teamId: string, at: Date): Promise<void> {
  const state = phaseState(phase, at);
  if (state === "upcoming") throw new Forbidden(`This phase opens at ${phase.opensAt!.toISOString()}.`);
  if (state === "closed") throw new Forbidden(`This phase closed at ${phase.closesAt!.toISOString()}.`);
  const registration = await db().registration.findUnique({
    where: { taskId_teamId: { taskId: phase.taskId, teamId } },
  });
  if (registration && registration.status !== "approved") {
    throw new Forbidden(`Your team's registration for this task is ${registration.status}. Ask its organiser.`);
  }
}

/** What is scored is exactly what is kept, so several files become one archive first. */
function asOneFile(files: NamedBytes[]): NamedBytes {
  const named = files.map(({ name, bytes }) => ({ name: oneLine(name.slice(-MAX_FILE_NAME)) || "predictions", bytes }));
  if (named.length === 0) throw new UsageError('There is no file. Send one in the multipart field "file".');
  if (new Set(named.map(({ name }) => name)).size < named.length) {
    throw new UsageError("Two of these files have the same name. Send each file once.");
  }
  return named.length === 1 ? named[0]! : zipFiles("predictions.zip", named);
}

async function uploadFor(viewer: Viewer, phase: Phase, file: NamedBytes, options: ReadOptions): Promise<Upload> {
  return {
    task: phase.task,
    gold: await storedGold(phase.goldId),
    files: [file],
    options,
    hidden: !phase.goldPublic,
    // Matching a file against a split tells which of its rows are scored, so only splits with labels to see take part.
    elsewhere: async () => {
      const others = (await allPhases()).filter((other) => other.goldId !== phase.goldId);
      const visible = others.filter((other) => visibility(viewer, other).labels);
      return Promise.all(visible.map(async ({ task, goldId }) => ({ task, gold: await storedGold(goldId) })));
    },
  };
}

/** Says whether a file would be accepted. It neither scores nor stores it. */
export async function check(viewer: Viewer, phase: Phase, { files, options }: Entry): Promise<Checked | Refusal> {
  const result = await checkUpload(await uploadFor(viewer, phase, asOneFile(files), options));
  return "problems" in result ? result : { checked: true, subtasks: result.subtasks, warnings: result.warnings };
}

/** Scores a team's file and stores it. A refused file stores nothing. */
export async function submit(viewer: Viewer, phase: Phase, entry: Entry): Promise<SubmissionView | Refusal> {
  const createdAt = new Date();
  const { options } = entry;
  const team = chooseTeam(viewer, entry.teamId);
  const description = typedLine(entry.description ?? "", "A description", { max: 500 }) || undefined;
  const file = asOneFile(entry.files);
  await requireAdmitted(phase, team.id, createdAt);
  const scored = await scoreUpload(await uploadFor(viewer, phase, file, options));
  if ("problems" in scored) return scored;

  const submission = { id: randomUUID(), options, description, createdAt };
  await storeSubmission(phase, { ...submission, teamId: team.id, userId: viewer.user?.id, file }, scored);
  return submissionView(viewer, phase, {
    ...submission,
    team: { ...team, kind: "team" },
    fileName: file.name,
    size: file.bytes.length,
    report: scored.report,
  })!;
}
