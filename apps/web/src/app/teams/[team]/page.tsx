import { teamHistory } from "@stancebench/competition/submissions/read";
import { listTasks } from "@stancebench/competition/tasks/catalogue";
import { getTeam } from "@stancebench/competition/teams/teams";
import type { TeamView } from "@stancebench/competition/views/team";
import type { Metadata } from "next";
import { notFound } from "next/navigation";
import { cache, type ReactNode } from "react";
import { SignInLinks } from "@/components/account/sign-in-links";
import { HistoryTable } from "@/components/team/history-table";
import { Invitations, Members } from "@/components/team/members";
import { TeamProgress } from "@/components/team/team-progress";
import { Empty } from "@/components/ui/empty";
import { PageHeader } from "@/components/ui/page-header";
import { Pager } from "@/components/ui/pager";
import { Section } from "@/components/ui/section";
import { teamPath } from "@/lib/paths";
import { type PageProps, pageNumber } from "@/lib/query";
import { viewer } from "@/server/session";

const PAGE_SIZE = 20;

const requireTeam = cache(async (id: string): Promise<TeamView> => (await getTeam(await viewer(), id)) ?? notFound());

export async function generateMetadata({ params }: PageProps<"team">): Promise<Metadata> {
  return { title: (await requireTeam((await params).team)).name };
}

export default async function TeamPage({ params, searchParams }: PageProps<"team">): Promise<ReactNode> {
  const [team, query, asking] = await Promise.all([requireTeam((await params).team), searchParams, viewer()]);
  const [history, tasks] = await Promise.all([
    teamHistory(asking, team.id, { page: pageNumber(query), pageSize: PAGE_SIZE }),
    listTasks(asking),
  ]);
  return (
    <div className="sections">
      <PageHeader eyebrow="Team" title={team.name} />
      {history ? (
        <>
          <Section title="Submissions">
            {history.total === 0 && (
              <Empty
                title="Nothing submitted yet"
                action={
                  <a className="button primary" href="/#tasks">
                    Choose a task
                  </a>
                }
              >
                Every scored upload is kept here, with its report and its original file.
              </Empty>
            )}
            {history.submissions.length > 0 && (
              <HistoryTable submissions={history.submissions} tasks={tasks} by="Task" />
            )}
            <Pager {...history} hrefOf={(page) => teamPath(team.id, { page })} />
          </Section>
          <TeamProgress teamId={team.id} submissions={history.submissions} tasks={tasks} query={query} />
          <div className="columns">
            <Members team={team} ownId={asking.user?.id} />
            {team.role === "owner" && <Invitations team={team} />}
          </div>
        </>
      ) : (
        <Empty
          title="A team’s history is for its members"
          action={!asking.user && <SignInLinks next={teamPath(team.id)} />}
        >
          Its best results are on the leaderboards.
        </Empty>
      )}
    </div>
  );
}
