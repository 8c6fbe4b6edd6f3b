import { plotProgress } from "@stancebench/competition/boards/exports";
import { teamProgress } from "@stancebench/competition/boards/progress";
import type { SubmissionView } from "@stancebench/competition/views/submission";
import type { TaskView } from "@stancebench/competition/views/task";
import type { ReactNode } from "react";
import { Plot } from "@/components/analysis/plot";
import { Segmented } from "@/components/ui/navigation";
import { Section } from "@/components/ui/section";
import { phaseApiPath, teamPath } from "@/lib/paths";
import { oneOf, type Query } from "@/lib/query";
import { viewer } from "@/server/session";

interface TeamProgressProps {
  teamId: string;
  /** Newest first. The boards that they enter are the ones on offer. */
  submissions: SubmissionView[];
  tasks: TaskView[];
  query: Query;
}

export async function TeamProgress({ teamId, submissions, tasks, query }: TeamProgressProps): Promise<ReactNode> {
  const entered = submissions
    .filter(({ access }) => access === "full")
    .flatMap(({ task, phase, subtasks }) => subtasks.map((subtask) => ({ task, phase, subtask })));
  const boards = new Map(entered.map((address) => [Object.values(address).join("/"), address]));
  const address = boards.get(oneOf(query, "board") ?? "") ?? entered[0];
  if (!address) return null;
  const asking = await viewer();
  const points = (await teamProgress(asking, address, teamId)) ?? [];
  const draw = await plotProgress(asking, address, points);
  const links = [...boards].map(([board, { task, phase, subtask }]) => ({
    title: `${tasks.find(({ id }) => id === task)?.title} · ${phase} · ${subtask}`,
    href: `${teamPath(teamId, { page: oneOf(query, "page"), board })}#progress`,
    current: board === Object.values(address).join("/"),
  }));
  const href = phaseApiPath(address, "progress", { subtask: address.subtask, team: teamId, format: "svg" });
  return (
    <Section title="Progress" id="progress" note={links.length === 1 && links[0]!.title}>
      <Segmented label="Board" links={links} />
      {draw && points.length > 1 ? (
        <Plot draw={draw} name="Progress of the team" href={href} />
      ) : (
        <p className="muted">A plot appears with the second submission to this board.</p>
      )}
    </Section>
  );
}
