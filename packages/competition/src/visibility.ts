import type { Viewer } from "./viewer";

/** What the rules need to know of a task, or of one of its splits or phases. */
export interface Subject {
  taskId: string;
  builtIn: boolean;
  draft: boolean;
  /** Its data is for teams that have been approved, or have accepted terms. */
  restricted?: boolean;
  goldPublic?: boolean;
  /** The split has a public and a private part. */
  parts?: boolean;
  /** When the split's first phase opens. */
  releasedAt?: Date | null;
  itemsWithheld?: boolean;
  board?: "live" | "frozen" | "blind";
  frozenAt?: Date | null;
  publishedAt?: Date | null;
}

export interface Owner {
  id: string;
  kind: "team" | "reference";
}

export interface Sight {
  /** That the task exists, with its description, phases and announcements. */
  task: boolean;
  /** Settings, every team's registration, the audit log and the corrections of the gold. */
  console: boolean;
  /** A split's ids and texts. `registered`: if one of the viewer's teams has been admitted to the task. */
  items: "no" | "registered" | "yes";
  /** The private part, gold labels and all that gives them away: exact scores, counts, intervals, items, comparisons. */
  analysis: boolean;
  /** The labels in a split's download. */
  labels: boolean;
  board: "live" | "frozen" | "blind";
  /** Of the owner's submissions. With `none`, not even that they exist. */
  scores: "none" | "receipt" | "headline" | "full";
  /** The owner's files, descriptions, warnings, history, refusals and quota. */
  files: boolean;
}

const NOTHING: Sight = {
  task: false,
  console: false,
  items: "no",
  analysis: false,
  labels: false,
  board: "blind",
  scores: "none",
  files: false,
};
const EVERYTHING: Sight = {
  task: true,
  console: true,
  items: "yes",
  analysis: true,
  labels: true,
  board: "live",
  scores: "full",
  files: true,
};

function isAhead(instant: Date | null | undefined): boolean {
  return instant != null && instant > new Date();
}

export function isPublished({ publishedAt }: Pick<Subject, "publishedAt">): boolean {
  return publishedAt != null;
}

function shownBoard(subject: Subject): Sight["board"] {
  if (isPublished(subject) || (subject.board === "frozen" && isAhead(subject.frozenAt))) return "live";
  return subject.board ?? "blind";
}

/** The one place that decides what a viewer may see. Every page, route, export and cache key follows its answer. */
export function visibility(viewer: Viewer, subject: Subject, owner?: Owner): Sight {
  if (subject.builtIn ? viewer.organiser : viewer.organises.includes(subject.taskId)) return EVERYTHING;
  if (subject.draft && !viewer.previews?.includes(subject.taskId)) return NOTHING;
  const board = shownBoard(subject);
  const released = !subject.itemsWithheld && (subject.draft || !isAhead(subject.releasedAt));
  const labels = released && subject.goldPublic === true;
  const analysis = isPublished(subject) || (labels && board === "live" && !subject.parts);
  const own = viewer.teams.some(({ id }) => id === owner?.id);
  const ownScores = board === "blind" ? "receipt" : "headline";
  return {
    task: true,
    console: false,
    items: !released ? "no" : subject.restricted ? "registered" : "yes",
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
