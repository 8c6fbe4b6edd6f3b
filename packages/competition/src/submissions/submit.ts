import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import type { Refusal } from "@stancebench/core/problem";
import { db } from "@stancebench/db/client";
import type { NamedBytes } from "@stancebench/formats/bytes";
import type { ReadOptions } from "@stancebench/formats/options";
import type { Upload } from "@stancebench/formats/predictions/read";
import { checkUpload } from "@stancebench/formats/score-upload";
import { zipFiles } from "@stancebench/formats/write-predictions";
import { admit, requireNoObstacle } from "../entries/admission";
import { chooseTeam } from "../entries/choose-team";
import { finalSubtasks } from "../entries/final-submissions";
import { charge } from "../entries/quota";
import { Forbidden } from "../errors";
import { canReadItems } from "../tasks/access";
import { storedGold } from "../tasks/gold-store";
import { allPhases, type Phase } from "../tasks/phases";
import { oneLine, typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { Checked, SubmissionView } from "../views/submission";
import { visibility } from "../visibility";
import { loggingRefusal, logRefusal, requireRoomForAttempt } from "./refusals";
import { findRepeated, type NewSubmission, scoreAndStore, storeSubmission } from "./store";
import { submissionView } from "./view";

const MAX_FILE_NAME = 200;

export interface Entry {
  /** One file, or a folder's files. */
  files: NamedBytes[];
  options: ReadOptions;
  /** Needed only by someone who is in several teams. */
  teamId?: string;
  description?: string;
  /** When its last byte came, which is what a deadline and a daily quota go by. By default, now. */
  arrivedAt?: Date;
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

/** Matching a file against a split tells which of its rows are scored, so only splits with labels to see take part. */
function otherSplits(viewer: Viewer, phase: Phase): Upload["elsewhere"] {
  return async () => {
    const others = (await allPhases()).filter((other) => other.goldId !== phase.goldId);
    const visible = others.filter((other) => visibility(viewer, other).labels);
    return Promise.all(visible.map(async ({ task, goldId }) => ({ task, gold: await storedGold(goldId) })));
  };
}

/** Says whether a file would be accepted. It neither scores nor stores it. */
export async function check(viewer: Viewer, phase: Phase, { files, options }: Entry): Promise<Checked | Refusal> {
  // Its messages quote ids.
  if (!(await canReadItems(viewer, phase))) {
    throw new Forbidden("A file can be checked only against items that have been released to you.");
  }
  const result = await checkUpload({
    task: phase.task,
    gold: await storedGold(phase.goldId),
    files: [asOneFile(files)],
    options,
    hidden: !phase.goldPublic,
    elsewhere: otherSplits(viewer, phase),
  });
  return "problems" in result ? result : { checked: true, subtasks: result.subtasks, warnings: result.warnings };
}

async function enter(
  viewer: Viewer,
  phase: Phase,
  submission: NewSubmission,
  name: string,
): Promise<SubmissionView | Refusal> {
  const { id, teamId, file, createdAt } = submission;
  if (phase.itemsWithheld) throw new Forbidden("This phase does not release its items, so it takes models, not files.");
  await requireNoObstacle(db(), phase, teamId, createdAt);
  const entry = { ...submission, elsewhere: otherSplits(viewer, phase) };
  return scoreAndStore(phase, entry, async (transaction, current, scored) => {
    await admit(transaction, current, teamId, createdAt);
    const repeatOf = await findRepeated(transaction, current, teamId, scored);
    if (!repeatOf) await charge(transaction, current, { id, teamId, createdAt });
    await storeSubmission(transaction, current, { ...submission, repeatOf }, scored);
    const subtasks = Object.keys(scored.parts[0]!.report.scores);
    return submissionView(viewer, current, {
      ...submission,
      repeatOf,
      team: { id: teamId, name, kind: "team" },
      fileName: file.name,
      size: file.bytes.length,
      warnings: scored.warnings,
      reports: new Map(scored.parts.map(({ report }) => [report.signature, report])),
      finalIn: (await finalSubtasks(transaction, current, [teamId], subtasks)).get(id),
    })!;
  });
}

/** Scores a team's file and stores it. A refused file costs nothing, and a hosted task logs it for its organisers. */
export async function submit(viewer: Viewer, phase: Phase, entry: Entry): Promise<SubmissionView | Refusal> {
  const { options, arrivedAt: createdAt = new Date() } = entry;
  const team = chooseTeam(viewer, entry.teamId);
  const description = typedLine(entry.description ?? "", "A description", { max: 500 }) || undefined;
  const file = asOneFile(entry.files);
  const submission = {
    id: randomUUID(),
    teamId: team.id,
    userId: viewer.user?.id,
    file,
    options,
    description,
    createdAt,
  };
  await requireRoomForAttempt(phase, team.id);
  const result = await loggingRefusal(phase, submission, () => enter(viewer, phase, submission, team.name));
  if ("problems" in result) await logRefusal(phase, submission, result);
  return result;
}
