import { formatCount } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { openTaskAction, startTrialAction } from "@/actions/console/task";
import { ConsolePage, consoleMetadata, type Hosted, requireConsole } from "@/components/console/console-page";
import { Organisers } from "@/components/console/organisers";
import { ActionForm } from "@/components/ui/action-form";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { consolePath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";

export const generateMetadata = consoleMetadata("");

function Counts({ hosted: { task, counts } }: { hosted: Hosted }): ReactNode {
  const tiles = [
    ["Teams", counts.teams, consolePath(task.id, "teams")],
    ["Waiting", counts.pending, consolePath(task.id, "teams", { status: "pending" })],
    ["Submissions", counts.submissions, consolePath(task.id, "uploads")],
    ["Refused", counts.refusals, consolePath(task.id, "uploads", { show: "refused" })],
  ] as const;
  return (
    <dl className="score-tiles">
      {tiles.map(([title, count, href]) => (
        <div key={title}>
          <dt className="eyebrow">{title}</dt>
          <dd>
            <a className="score-value" href={href} aria-label={`${title}: ${count}`}>
              {formatCount(count)}
            </a>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export default async function StatusPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const { task, warnings } = hosted;
  const values = { task: task.id };
  const draftNote = (
    <>
      Only its organisers can see it. Set its <a href={consolePath(task.id, "phases")}>phases</a> and{" "}
      <a href={consolePath(task.id, "settings")}>registration</a>, and try it as a team: a draft takes uploads whatever
      its dates. Opening it deletes those trial uploads.
    </>
  );
  return (
    <ConsolePage hosted={hosted} tab="">
      <Section title={task.draft ? "This task is a draft" : "This task is public"} note={task.draft && draftNote}>
        {!task.draft && <Counts hosted={hosted} />}
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            {warning}
          </Notice>
        ))}
        <div className="row top">
          {task.draft && (
            <ActionForm
              action={openTaskAction}
              submit="Open the task"
              values={values}
              confirm="Make this task public? Its trial uploads are deleted, and it cannot become a draft again."
            />
          )}
          <ActionForm
            action={startTrialAction}
            submit={task.draft ? "Try it as a team" : "See it as a team"}
            look=""
            values={values}
          />
        </div>
      </Section>
      {!task.builtIn && <Organisers hosted={hosted} />}
    </ConsolePage>
  );
}
