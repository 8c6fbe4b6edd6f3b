import { finalResults } from "@stancebench/competition/results/results";
import type { Results } from "@stancebench/competition/views/results";
import { formatRange } from "@stancebench/core/statistics/wording";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { EntryName } from "@/components/board/entry-name";
import { SystemDescription } from "@/components/entry/system-description";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { Empty } from "@/components/ui/empty";
import { ScoreCell, Signature } from "@/components/ui/score";
import { Section } from "@/components/ui/section";
import { NumberHeadings, Table } from "@/components/ui/table";
import { requireTask } from "@/lib/lookups";
import { submissionPath, taskApiPath, taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = taskMetadata("results");

function FinalBoard({
  task,
  board,
  systems,
}: {
  task: string;
  board: Results["boards"][number];
  systems: Results["systems"];
}): ReactNode {
  const { phase, subtask, part, metrics, entries } = board;
  const title = `${board.phaseTitle}: ${board.subtaskTitle}${part ? `, ${part} part` : ""}`;
  const names = new Map(systems.map(({ teamId, name }) => [teamId, name]));
  const ranged = entries.some(({ rankRange }) => rankRange);
  return (
    <Section
      title={title}
      action={<a href={taskPath(task, "leaderboard", { phase, subtask, part })}>Plots and exports</a>}
    >
      <Table
        label={title}
        head={
          <>
            <th className="fit">Rank</th>
            <th>Team</th>
            <NumberHeadings titles={metrics.map((metric) => metric.title)} />
            {ranged && <th className="number wide-only">Rank range</th>}
          </>
        }
      >
        {entries.map((entry) => (
          <tr key={entry.submissionId ?? entry.team}>
            <td className="rank">{entry.rank}</td>
            <EntryName
              {...entry}
              note={names.get(entry.teamId ?? "") ?? entry.note}
              href={entry.submissionId && submissionPath(entry.submissionId)}
            />
            {metrics.map(({ id }, position) => (
              <ScoreCell
                key={id}
                score={entry.scores[id]}
                interval={entry.intervals?.[id]}
                className={position === 0 ? "ranking-score" : undefined}
              />
            ))}
            {ranged && <td className="number wide-only">{entry.rankRange ? formatRange(entry.rankRange) : "–"}</td>}
          </tr>
        ))}
      </Table>
      <Signature>{board.signature}</Signature>
    </Section>
  );
}

export default async function ResultsPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const task = await requireTask((await params).task);
  const { boards, systems } = (await finalResults(await viewer(), task.id)) ?? notFound();
  const position = (phase: string): number => task.phases.findIndex(({ id }) => id === phase);
  const lastFirst = boards.toSorted((a, b) => position(b.phase) - position(a.phase));
  return (
    <TaskPage task={task} tab="results">
      {boards.length === 0 && <Empty title="No results yet">They appear when the organisers publish a phase.</Empty>}
      {boards.length > 0 && (
        <p className="row small">
          <a href={taskApiPath(task.id, "results.csv")} download>
            All results as CSV
          </a>
          {systems.length > 0 && <a href="#systems">The teams’ systems</a>}
        </p>
      )}
      {lastFirst.map((board) => (
        <FinalBoard key={`${board.phase} ${board.subtask}`} task={task.id} board={board} systems={systems} />
      ))}
      {systems.length > 0 && (
        <Section title="The systems" id="systems" note="In their teams’ own words.">
          <ul className="ruled plain-list">
            {systems.map((system) => (
              <li key={system.teamId} className="tight">
                <h3>{[system.team, system.name].filter(Boolean).join(": ")}</h3>
                <SystemDescription {...system} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </TaskPage>
  );
}
