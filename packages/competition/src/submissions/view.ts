import type { Report } from "@stancebench/core/report";
import type { ReadOptions } from "@stancebench/formats/options";
import type { Phase } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { SubmissionView } from "../views/submission";
import { type Owner, shownScores, shownSignature, visibility } from "../visibility";

export interface StoredSubmission {
  id: string;
  team: Owner & { name: string };
  createdAt: Date;
  fileName: string;
  size: number;
  options: ReadOptions;
  description?: string;
  run?: Record<string, unknown>;
  report: Pick<Report, "scores" | "intervals" | "details" | "warnings">;
}

export function submissionPath(id: string): string {
  return `/submissions/${id}`;
}

/** Builds up what the viewer may see, rather than deleting what they may not: a new field is hidden until added here. */
export function submissionView(viewer: Viewer, phase: Phase, stored: StoredSubmission): SubmissionView | undefined {
  const { id, team, report } = stored;
  const sight = visibility(viewer, phase, team);
  if (sight.scores === "none") return undefined;
  const scores = Object.entries(report.scores).map(([subtask, values]) => [subtask, shownScores(sight, values)]);
  const file = { name: stored.fileName, bytes: stored.size, url: `/api/v1/submissions/${id}/file` };
  return {
    id,
    url: submissionPath(id),
    task: phase.taskId,
    phase: phase.slug,
    split: phase.splitName,
    signature: shownSignature(sight, phase.signature),
    team: team.name,
    teamId: team.id,
    kind: team.kind,
    submittedAt: stored.createdAt.toISOString(),
    subtasks: Object.keys(report.scores),
    access: sight.scores,
    scores: sight.scores === "receipt" ? {} : Object.fromEntries(scores),
    warnings: sight.files ? report.warnings : [],
    ...(sight.analysis && { intervals: report.intervals, details: report.details, run: stored.run }),
    ...(sight.files && { description: stored.description, file: { ...file, options: stored.options } }),
  };
}
