import type { ReactNode } from "react";
import { releaseGoldAction } from "@/actions/console/phases";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { NextPhaseStep } from "@/components/console/phase-card";
import { PhaseBadge } from "@/components/phase/phase-rules";
import { ActionForm } from "@/components/ui/action-form";
import { Section } from "@/components/ui/section";
import { taskApiPath, taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";

export const generateMetadata = consoleMetadata("closing");

const EXPORTS = [
  ["results.csv", "All results", "One CSV file with every board’s ranks, scores, intervals and systems."],
  ["predictions.zip", "All predictions", "Every team’s files, as they were sent."],
  ["predictions.zip?which=ranked", "Ranked predictions", "Only the files that stand on a board."],
  ["boards.zip", "Static copy of the boards", "Web pages that need no server, to keep after this site has gone."],
  ["bundle", "The task", "A task folder without its hidden labels, for the command line or another site."],
  ["bundle?gold=true", "The task with its gold labels", "Keep this one to yourself until you release them."],
] as const;

export default async function ClosingPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const { task } = hosted;
  const hidden = hosted.splits.filter(({ goldPublic }) => !goldPublic);
  return (
    <ConsolePage hosted={hosted} tab="closing">
      <Section
        title="Publish the results"
        note="Close a phase, look over its board, then publish it. That shows everyone its final ranks, its private part and its error analysis, with the teams’ system descriptions."
      >
        <ul className="ruled plain-list" aria-label="Phases">
          {task.phases.map((phase) => (
            <li key={phase.id} className="row spread">
              <span className="wraps">
                <a
                  href={taskPath(task.id, "leaderboard", {
                    phase: phase.id,
                    part: phase.parts ? "private" : undefined,
                  })}
                >
                  {phase.title}
                </a>{" "}
                <PhaseBadge phase={phase} />
              </span>
              <NextPhaseStep task={task} phase={phase} />
            </li>
          ))}
        </ul>
      </Section>
      {hidden.length > 0 && !task.draft && (
        <Section title="Release the gold labels" note="This adds them to the split’s download, for later research.">
          <div className="row top">
            {hidden.map(({ id }) => (
              <ActionForm
                key={id}
                action={releaseGoldAction}
                submit={`Release ${id}`}
                look=""
                values={{ task: task.id, split: id }}
                confirm={`Let everyone download the labels of ${id}? This cannot be undone, and a practice phase on it stays open.`}
              />
            ))}
          </div>
        </Section>
      )}
      <Section title="Exports">
        <ul className="ruled plain-list" aria-label="Exports">
          {EXPORTS.map(([path, title, note]) => (
            <li key={path}>
              <a href={taskApiPath(task.id, path)} download>
                {title}
              </a>
              <span className="subline">{note}</span>
            </li>
          ))}
        </ul>
      </Section>
    </ConsolePage>
  );
}
