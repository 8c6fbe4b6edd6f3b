import { auditLog } from "@stancebench/competition/hosting/audit";
import type { ReactNode } from "react";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { Empty } from "@/components/ui/empty";
import { Pager } from "@/components/ui/pager";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { consolePath } from "@/lib/paths";
import { type PageProps, pageNumber } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = consoleMetadata("audit");

export default async function AuditPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const task = hosted.task.id;
  const log = (await auditLog(await viewer(), task, { page: pageNumber(await searchParams) }))!;
  return (
    <ConsolePage hosted={hosted} tab="audit">
      <Section title="Audit log" note="Every change by an organiser, newest first. No one can edit it.">
        {log.total === 0 && <Empty title="Nothing has been changed yet" />}
        <ol className="ruled plain-list" aria-label="Audit log">
          {log.entries.map(({ id, at, actor, summary }) => (
            <li key={id} className="wraps">
              {summary}
              <span className="subline">
                <Time at={at} exact /> · {actor}
              </span>
            </li>
          ))}
        </ol>
        <Pager {...log} hrefOf={(page) => consolePath(task, "audit", { page })} />
      </Section>
    </ConsolePage>
  );
}
