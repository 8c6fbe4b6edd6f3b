import type { RankRanges } from "@stancebench/core/statistics/models";
import type { Subtask } from "@stancebench/core/task";
import { db } from "@stancebench/db/client";
import type { PublishedResult } from "@stancebench/tasks/published";
import { memo } from "../memo";
import { meritOf } from "../submissions/score-rows";
import type { Phase } from "../tasks/phases";
import type { Board, Entry } from "../views/board";
import { roundHeadline, shownScores } from "../visibility";
import { storedRanges } from "./rank-ranges";
import { type BoardSight, boardDigest, boardVersion, readStandings, type Standing, withRanks } from "./standings";

/** A whole board, in rank order. */
export interface RankedBoard extends Pick<Board, "entries" | "nonComparable" | "scoredEntries"> {
  digest: string;
  /** Set once the runner's ranges have been joined to the entries. */
  groups?: RankRanges["groups"];
}

type Unranked = Omit<Entry, "rank"> & { merit: number };

const boards = memo<RankedBoard>(64);

function scoredEntry(standing: Standing, sight: BoardSight): Unranked {
  const { team, teamId, kind, merit, submissionId, description } = standing;
  const note = kind === "reference" && description ? description : undefined;
  return {
    team,
    kind,
    merit,
    scores: shownScores(sight, standing.values),
    teamId,
    submissionId,
    submittedAt: standing.submittedAt.toISOString(),
    ...(sight.analysis && { note, intervals: standing.intervals }),
  };
}

function reportedRow({ name, system, note, scores, source }: PublishedResult): Omit<Entry, "rank" | "kind"> {
  return { team: name, scores, source, note: [system, note].filter(Boolean).join(". ") || undefined };
}

function reasonToSetApart(result: PublishedResult, { metrics: [ranking] }: Subtask): string | undefined {
  if (result.incomparable) return result.incomparable;
  if (result.kind === "summary") return "A statistic over the competition's teams, not one system's result.";
  return ranking!.id in result.scores ? undefined : `Its source gives no ${ranking!.title}.`;
}

/** A published figure is rounded, so it ties with a scored entry that shows the same digits. */
function reportedMerit({ scores }: PublishedResult, subtask: Subtask, standings: Standing[]): number {
  const merit = meritOf(subtask, scores);
  return standings.find((standing) => roundHeadline(standing.merit) === merit)?.merit ?? merit;
}

async function build(phase: Phase, subtask: Subtask, sight: BoardSight): Promise<RankedBoard> {
  const [standings, { published }] = await Promise.all([
    readStandings(phase, subtask.id, sight),
    db().task.findUniqueOrThrow({ where: { id: phase.taskId }, select: { published: true } }),
  ]);
  const reported: Unranked[] = [];
  const nonComparable: Board["nonComparable"] = [];
  for (const result of sight.board === "blind" ? [] : (published as unknown as PublishedResult[])) {
    if (result.split !== phase.splitName || result.subtask !== subtask.id) continue;
    const reason = reasonToSetApart(result, subtask);
    if (reason) nonComparable.push({ ...reportedRow(result), reason });
    else reported.push({ ...reportedRow(result), kind: "reported", merit: reportedMerit(result, subtask, standings) });
  }
  return {
    entries: withRanks([...reported, ...standings.map((standing) => scoredEntry(standing, sight))]),
    nonComparable,
    scoredEntries: standings.length,
    digest: boardDigest(phase, standings),
    groups: standings.length === 0 ? [] : undefined,
  };
}

async function joinRanges(board: RankedBoard, phase: Phase, subtask: Subtask): Promise<void> {
  const ranges = await storedRanges(phase.id, subtask.id, board.digest);
  if (!ranges) return;
  const byId = new Map(ranges.entries.map(({ id, range }) => [id, range]));
  board.entries = board.entries.map((entry) => ({ ...entry, rankRange: byId.get(entry.submissionId ?? "") }));
  board.groups = ranges.groups;
}

/** Cached by the board's revision and by what the viewer may see, never by who the viewer is. */
export async function rankedBoard(phase: Phase, subtask: Subtask, sight: BoardSight): Promise<RankedBoard> {
  const key = [boardVersion(phase), subtask.id, sight.analysis, sight.board, phase.frozenAt?.getTime()].join();
  const board = await boards(key, () => build(phase, subtask, sight));
  if (sight.analysis && !board.groups) await joinRanges(board, phase, subtask);
  return board;
}
