import type { Viewer } from "./viewer";

/** What the rules need to know of a task, or of one of its splits or phases. */
export interface Subject {
  taskId: string;
  builtIn: boolean;
  draft: boolean;
  goldPublic?: boolean;
  board?: "live" | "frozen" | "blind";
  publishedAt?: Date | null;
}

export interface Owner {
  id: string;
  kind: "team" | "reference";
}

export interface Sight {
  /** That the task exists, with its description and its released items. */
  task: boolean;
  /** Gold labels and all that gives them away: exact scores, counts, intervals, items, comparisons. */
  analysis: boolean;
  /** The labels in a split's download. */
  labels: boolean;
  board: "live" | "frozen" | "blind";
  /** Of the owner's submissions. With `none`, not even that they exist. */
  scores: "none" | "receipt" | "headline" | "full";
  /** The owner's files, descriptions, warnings and history. */
  files: boolean;
}

const NOTHING: Sight = { task: false, analysis: false, labels: false, board: "blind", scores: "none", files: false };
const EVERYTHING: Sight = { task: true, analysis: true, labels: true, board: "live", scores: "full", files: true };

/** The one place that decides what a viewer may see. Every page, route, export and cache key follows its answer. */
export function visibility(viewer: Viewer, subject: Subject, owner?: Owner): Sight {
  if (subject.builtIn ? viewer.organiser : viewer.organises.includes(subject.taskId)) return EVERYTHING;
  if (subject.draft) return NOTHING;
  const published = subject.publishedAt != null && subject.publishedAt <= new Date();
  const board = published ? "live" : (subject.board ?? "blind");
  const labels = subject.goldPublic === true;
  const analysis = published || (labels && board === "live");
  const own = viewer.teams.some(({ id }) => id === owner?.id);
  const ownScores = board === "blind" ? "receipt" : "headline";
  return {
    task: true,
    analysis,
    labels,
    board,
    scores: analysis ? "full" : own ? ownScores : "none",
    files: own || (analysis && owner?.kind === "reference"),
  };
}

const HEADLINE_DECIMALS = 4;

export function roundHeadline(score: number): number {
  return Number(score.toFixed(HEADLINE_DECIMALS));
}

export function shownScores({ analysis }: Pick<Sight, "analysis">, scores: Record<string, number>): typeof scores {
  if (analysis) return scores;
  return Object.fromEntries(Object.entries(scores).map(([metric, score]) => [metric, roundHeadline(score)]));
}

/** A small test set's labels could be found by trying them against their digest. */
export function shownSignature({ analysis }: Sight, signature: string): string {
  return analysis ? signature : signature.replace(/gold:\w+/, "gold:hidden");
}
