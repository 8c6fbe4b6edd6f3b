import type { Problem } from "@stancebench/core/problem";
import type { Report, Scores } from "@stancebench/core/report";
import type { ReadOptions } from "@stancebench/formats/options";
import { type Phase, type Signatures, signatureFor } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { SubmissionView } from "../views/submission";
import { type Owner, type Sight, shownScores, shownSignature, visibility } from "../visibility";

export type StoredReport = Pick<Report, "scores" | "intervals" | "details">;

export interface StoredSubmission {
  id: string;
  team: Owner & { name: string };
  createdAt: Date;
  fileName: string;
  size: number;
  options: ReadOptions;
  description?: string;
  run?: object;
  warnings: Problem[];
  /** By signature: of each part, and of each version of the gold. */
  reports: Map<string, StoredReport>;
  repeatOf?: string;
  withdrawn?: SubmissionView["withdrawn"];
  chosen?: boolean;
  /** The subtasks in which it is a final submission. */
  finalIn?: string[];
  /** The versions of the gold that have been replaced since it arrived, latest first. */
  replaced?: (Signatures & { at: Date })[];
}

export function submissionPath(id: string): string {
  return `/submissions/${id}`;
}

/** A run's record has its report on every split, and the gold of the others may be hidden. */
function withoutReports({ reports: _, ...rest }: { reports?: unknown }): SubmissionView["run"] {
  return rest;
}

function scoresView(sight: Sight, phase: Phase, { reports, replaced = [] }: StoredSubmission): Partial<SubmissionView> {
  if (sight.scores === "receipt") return {};
  const shown = (signatures: Signatures, part = phase.part): Scores => {
    const scores = Object.entries(reports.get(signatureFor(signatures, part))?.scores ?? {});
    return Object.fromEntries(scores.map(([subtask, values]) => [subtask, shownScores(sight, values)]));
  };
  const { intervals, details } = reports.get(phase.signature) ?? {};
  const earlier = replaced
    .filter((version) => reports.has(version.signature!))
    .map((version) => ({ replacedAt: version.at.toISOString(), scores: shown(version) }));
  return {
    scores: shown(phase.signatures),
    earlier: earlier.length > 0 ? earlier : undefined,
    ...(sight.analysis && { intervals, details }),
    ...(sight.analysis &&
      phase.parts && {
        partScores: { public: shown(phase.signatures, "public"), private: shown(phase.signatures, "private") },
      }),
  };
}

/** Builds up what the viewer may see, rather than deleting what they may not: a new field is hidden until added here. */
export function submissionView(viewer: Viewer, phase: Phase, stored: StoredSubmission): SubmissionView | undefined {
  const { id, team, withdrawn } = stored;
  const sight = visibility(viewer, phase, team);
  if (sight.scores === "none") return undefined;
  const file = { name: stored.fileName, bytes: stored.size, url: `/api/v1/submissions/${id}/file` };
  const final = { chosen: stored.chosen ?? false, subtasks: stored.finalIn ?? [] };
  return {
    id,
    url: submissionPath(id),
    task: phase.taskId,
    phase: phase.slug,
    split: phase.splitName,
    part: phase.part,
    signature: shownSignature(sight, phase.signature),
    team: team.name,
    teamId: team.id,
    kind: team.kind,
    submittedAt: stored.createdAt.toISOString(),
    subtasks: Object.keys(stored.reports.get(phase.signature)?.scores ?? {}),
    access: sight.scores,
    scores: {},
    ...scoresView(sight, phase, stored),
    warnings: sight.files ? stored.warnings : [],
    withdrawn: withdrawn && { ...withdrawn, reason: sight.files ? withdrawn.reason : undefined },
    ...(sight.analysis && stored.run && { run: withoutReports(stored.run) }),
    ...(sight.files && {
      description: stored.description,
      // A model's predictions could spell out texts that its team must not have.
      file: phase.itemsWithheld && !sight.console ? undefined : { ...file, options: stored.options },
      repeatOf: stored.repeatOf,
      final: phase.finalLimit === null ? undefined : final,
    }),
  };
}
