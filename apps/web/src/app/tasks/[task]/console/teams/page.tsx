import { listTeams } from "@stancebench/competition/hosting/teams";
import type { RegistrationView } from "@stancebench/competition/views/entry";
import { formatCount, listed } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { Approve } from "@/components/console/team-standing";
import { STATUS_TITLES, StatusBadge } from "@/components/entry/status-badge";
import { Empty } from "@/components/ui/empty";
import { Segmented } from "@/components/ui/navigation";
import { Pager } from "@/components/ui/pager";
import { searchText, TeamSearch } from "@/components/ui/search-form";
import { Section } from "@/components/ui/section";
import { Table } from "@/components/ui/table";
import { consolePath } from "@/lib/paths";
import { oneOf, type PageProps, pageNumber } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = consoleMetadata("teams");

const STATUSES = Object.keys(STATUS_TITLES) as RegistrationView["status"][];

export default async function TeamsPage({ params, searchParams }: PageProps<"task">): Promise<ReactNode> {
  const [hosted, query] = await Promise.all([requireConsole((await params).task), searchParams]);
  const task = hosted.task.id;
  const filter = { status: STATUSES.find((each) => each === oneOf(query, "status")), q: searchText(query) };
  const list = (await listTeams(await viewer(), task, { ...filter, page: pageNumber(query) }))!;
  const links = [undefined, ...STATUSES].map((status) => ({
    title: status ? STATUS_TITLES[status] : "All",
    href: consolePath(task, "teams", { ...filter, status }),
    current: status === filter.status,
  }));
  return (
    <ConsolePage hosted={hosted} tab="teams">
      <Section title="Teams" note="A team’s own page has its uploads, its extra quota and its deadline.">
        <div className="row spread">
          <Segmented label="Show" links={links} />
          <TeamSearch q={filter.q} keep={{ status: filter.status }} />
        </div>
        {list.total === 0 && (
          <Empty title={filter.q || filter.status ? "No team fits" : "No team has registered yet"} />
        )}
        {list.teams.length > 0 && (
          <Table
            label="Teams"
            head={
              <>
                <th>Team</th>
                <th className="number">Scored</th>
                <th className="number wide-only">Refused</th>
                <th>Standing</th>
              </>
            }
          >
            {list.teams.map((team) => (
              <tr key={team.teamId}>
                <th scope="row" className="wraps">
                  <a href={consolePath(task, `teams/${team.teamId}`)}>{team.team}</a>
                  <span className="subline">{listed(team.members.map(({ name }) => name))}</span>
                </th>
                <td className="number">{formatCount(team.submissions)}</td>
                <td className="number wide-only">{formatCount(team.refusals)}</td>
                <td>
                  <div className="row">
                    <StatusBadge status={team.status} />
                    {team.status === "pending" && <Approve task={task} team={team} look="compact" />}
                  </div>
                </td>
              </tr>
            ))}
          </Table>
        )}
        <Pager {...list} hrefOf={(page) => consolePath(task, "teams", { ...filter, page })} />
      </Section>
    </ConsolePage>
  );
}
