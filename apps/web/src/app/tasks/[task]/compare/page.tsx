import { MAX_COMPARED_ON_SITE } from "@stancebench/competition/analysis/compare";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { Withheld } from "@/components/analysis/withheld";
import { Picker } from "@/components/compare/picker";
import { ComparisonResult } from "@/components/compare/result";
import { BoardSwitch } from "@/components/task/board-switch";
import { TaskPage, taskMetadata } from "@/components/task/task-page";
import { WhenReady } from "@/components/ui/loading";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { type ChosenBoard, chosenBoard, requireSubmission, requireTask } from "@/lib/lookups";
import { allOf, type PageProps, type Query } from "@/lib/query";

export const generateMetadata = taskMetadata("compare");

async function Comparing({ chosen, query }: { chosen: ChosenBoard; query: Query }): Promise<ReactNode> {
  const wanted = allOf(query, "submission");
  const ids = wanted.slice(0, MAX_COMPARED_ON_SITE);
  const selected = (await Promise.all(ids.map((id) => requireSubmission(id)))).map(({ submission }) => submission);
  if (selected.some(({ task, phase }) => task !== chosen.task.id || phase !== chosen.phase.id)) notFound();
  const picker = <Picker chosen={chosen} selected={selected} />;
  if (wanted.length < 2 || wanted.length > MAX_COMPARED_ON_SITE) {
    return (
      <Section
        title="Is the difference real?"
        note="A paired test on the same items says whether a gap between two systems is more than chance. Reported results have no predictions to test."
      >
        {wanted.length > MAX_COMPARED_ON_SITE && (
          <Notice tone="bad">
            You chose {wanted.length}, and the site compares at most {MAX_COMPARED_ON_SITE}. The command{" "}
            <code>stancebench compare</code> takes more.
          </Notice>
        )}
        {picker}
      </Section>
    );
  }
  return (
    <div className="stack">
      <details>
        <summary>Change the selection</summary>
        {picker}
      </details>
      <WhenReady waiting="Running the paired tests">
        <ComparisonResult chosen={chosen} ids={ids} query={query} />
      </WhenReady>
    </div>
  );
}

export default async function ComparePage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [task, query] = await Promise.all([requireTask((await params).task), searchParams]);
  if (task.state !== "ready") return <TaskPage task={task} tab="compare" />;
  const chosen = chosenBoard(task, query);
  return (
    <TaskPage task={task} tab="compare" keep={chosen.address}>
      <BoardSwitch chosen={chosen} tab="compare" withinPhase={{ submission: query.submission }} />
      {chosen.phase.analysis ? <Comparing chosen={chosen} query={query} /> : <Withheld />}
    </TaskPage>
  );
}
