import { MAX_COMPARED_ON_SITE } from "@stancebench/competition/analysis/compare";
import { leaderboard } from "@stancebench/competition/boards/leaderboard";
import { teamHistory } from "@stancebench/competition/submissions/read";
import type { SubmissionView } from "@stancebench/competition/views/submission";
import { formatScore } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { Empty } from "@/components/ui/empty";
import { Time } from "@/components/ui/time";
import type { ChosenBoard } from "@/lib/lookups";
import { viewer } from "@/server/session";

const BOARD_ROWS = 200;

interface Candidate {
  id: string;
  team: string;
  score?: number;
  at: string;
  note?: string;
}

/** Those already chosen, the board's best entries, and the viewer's own earlier tries. */
async function candidatesOf({ address, subtask }: ChosenBoard, selected: SubmissionView[]): Promise<Candidate[]> {
  const asking = await viewer();
  const metric = subtask.metrics[0]!.id;
  const [board, ...histories] = await Promise.all([
    leaderboard(asking, address, { subtask: subtask.id, part: address.part, pageSize: BOARD_ROWS }),
    ...asking.teams.map(({ id }) => teamHistory(asking, id, address)),
  ]);
  const own = histories.flatMap((history) => history?.submissions ?? []).filter(({ scores }) => scores[subtask.id]);
  const ofSubmission = ({ id, team, submittedAt, description, ...report }: SubmissionView): Candidate => {
    const scores = (address.part && report.partScores?.[address.part]) ?? report.scores;
    return { id, team, score: scores[subtask.id]?.[metric], at: submittedAt, note: description };
  };
  const ranked = (board?.entries ?? []).flatMap(({ submissionId: id, team, scores, submittedAt }) =>
    id ? { id, team, score: scores[metric], at: submittedAt! } : [],
  );
  const all = [...selected.map(ofSubmission), ...ranked, ...own.map(ofSubmission)];
  return [...new Map(all.map((candidate) => [candidate.id, candidate])).values()];
}

export async function Picker({
  chosen,
  selected,
}: {
  chosen: ChosenBoard;
  selected: SubmissionView[];
}): Promise<ReactNode> {
  const candidates = await candidatesOf(chosen, selected);
  if (candidates.length < 2) {
    return (
      <Empty title="Nothing to compare yet">
        This board needs two entries that were scored from their predictions.
      </Empty>
    );
  }
  return (
    <form className="stack measure">
      <input type="hidden" name="phase" value={chosen.phase.id} />
      <input type="hidden" name="subtask" value={chosen.subtask.id} />
      {chosen.address.part && <input type="hidden" name="part" value={chosen.address.part} />}
      <fieldset>
        <legend>Choose 2 to {MAX_COMPARED_ON_SITE} submissions</legend>
        <div className="candidates ruled">
          {candidates.map(({ id, team, score, at, note }) => (
            <label key={id} className="choice">
              <input
                type="checkbox"
                name="submission"
                value={id}
                defaultChecked={selected.some((each) => each.id === id)}
              />
              <span className="wraps">
                <span className="entry-name">{team}</span>
                <span className="subline">
                  <Time at={at} exact />
                  {note && ` · ${note}`}
                </span>
              </span>
              {score !== undefined && <span className="number">{formatScore(score)}</span>}
            </label>
          ))}
        </div>
      </fieldset>
      <div>
        <button type="submit" className="button primary">
          Compare
        </button>
      </div>
    </form>
  );
}
