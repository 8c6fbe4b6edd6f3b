import { taskSubmissions } from "@stancebench/competition/submissions/read";
import { listRefusals } from "@stancebench/competition/submissions/refusals";
import { getTeam } from "@stancebench/competition/teams/teams";
import type { ReactNode } from "react";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { RefusalList } from "@/components/entry/refusal-list";
import { HistoryTable } from "@/components/team/history-table";
import { Empty } from "@/components/ui/empty";
import { Segmented } from "@/components/ui/navigation";
import { Pager } from "@/components/ui/pager";
import { Section } from "@/components/ui/section";
import { consolePath } from "@/lib/paths";
import { oneOf, type PageProps, pageNumber, type QueryValues } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = consoleMetadata("uploads");

export default async function UploadsPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [hosted, query, asking] = await Promise.all([requireConsole((await params).task), searchParams, viewer()]);
  const { task } = hosted;
  const refused = oneOf(query, "show") === "refused";
  const filter = { team: oneOf(query, "team"), phase: oneOf(query, "phase") };
  const team = filter.team && (await getTeam(asking, filter.team));
  const list = (await (refused ? listRefusals : taskSubmissions)(asking, task.id, {
    ...filter,
    page: pageNumber(query),
  }))!;
  const hrefWith = (change: QueryValues): string =>
    consolePath(task.id, "uploads", { ...filter, show: refused ? "refused" : undefined, ...change });
  return (
    <ConsolePage hosted={hosted} tab="uploads">
      <Section
        title={team ? `Uploads of ${team.name}` : "Uploads"}
        note={
          refused
            ? "Each with what the team was told, so that you can answer a plea for help."
            : "Open a submission to read its report or to withdraw it."
        }
        action={team && <a href={hrefWith({ team: undefined })}>Show every team</a>}
      >
        <div className="row switches">
          <Segmented
            label="Show"
            links={[
              { title: "Scored", href: hrefWith({ show: undefined }), current: !refused },
              { title: "Refused", href: hrefWith({ show: "refused" }), current: refused },
            ]}
          />
          <Segmented
            label="Phase"
            links={[{ id: undefined, title: "All" }, ...task.phases].map(({ id, title }) => ({
              title,
              href: hrefWith({ phase: id }),
              current: id === filter.phase,
            }))}
          />
        </div>
        {list.total === 0 ? (
          <Empty title={refused ? "No upload has been refused" : "Nothing has been scored yet"} />
        ) : "refusals" in list ? (
          <RefusalList task={task} refusals={list.refusals} />
        ) : (
          <HistoryTable submissions={list.submissions} tasks={[task]} by="Team" />
        )}
        <Pager {...list} hrefOf={(page) => hrefWith({ page })} />
      </Section>
    </ConsolePage>
  );
}
