import type { Metadata } from "next";
import type { ReactNode } from "react";
import { KindBadge } from "@/components/board/entry-name";
import { Segmented, Tabs } from "@/components/ui/navigation";
import { PageHeader } from "@/components/ui/page-header";
import { Time } from "@/components/ui/time";
import { type PlacedSubmission, phaseTitle, requireSubmission } from "@/lib/lookups";
import { type SubmissionTab, submissionPath, taskPath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { SubmissionMarks } from "./marks";

const TITLES: Record<SubmissionTab, string> = {
  "": "Report",
  analysis: "Error analysis",
  items: "Items",
  training: "Training",
};

export function submissionMetadata(tab: SubmissionTab): (props: PageProps<"id">) => Promise<Metadata> {
  return async ({ params }) => {
    const { submission, task } = await requireSubmission((await params).id);
    return { title: `${TITLES[tab]} · ${submission.team} · ${task.title}` };
  };
}

interface SubmissionPageProps {
  placed: PlacedSubmission;
  tab: SubmissionTab;
  /** On a tab that shows one subtask at a time. */
  subtask?: string;
  children: ReactNode;
}

export function SubmissionPage({ placed, tab, subtask, children }: SubmissionPageProps): ReactNode {
  const { submission, task, subtasks } = placed;
  const { id, phase, access, run } = submission;
  const offered: Record<SubmissionTab, boolean> = {
    "": true,
    analysis: access === "full",
    items: access === "full",
    training: !!run,
  };
  const tabs = (Object.keys(TITLES) as SubmissionTab[]).filter((each) => offered[each]);
  const board = (
    <a className="crumb" href={taskPath(task.id, "leaderboard", { phase, subtask: subtask ?? subtasks[0]?.id })}>
      {task.title} · {phaseTitle(task, phase)}
    </a>
  );
  return (
    <div className="page">
      <PageHeader eyebrow={board} title={submission.team} lede={submission.description}>
        <p className="muted small">
          <KindBadge kind={submission.kind} /> <SubmissionMarks submission={submission} /> Submitted{" "}
          <Time at={submission.submittedAt} exact />
          {submission.part && access !== "receipt" && ` · Scored on the ${submission.part} part`}
        </p>
        <Tabs
          label="Submission"
          links={tabs.map((each) => ({
            title: TITLES[each],
            href: submissionPath(id, each, { subtask }),
            current: each === tab,
          }))}
        />
      </PageHeader>
      {subtask && (
        <Segmented
          label="Subtask"
          links={subtasks.map((each) => ({
            title: each.title,
            href: submissionPath(id, tab, { subtask: each.id }),
            current: each.id === subtask,
          }))}
        />
      )}
      {children}
    </div>
  );
}
