import { getHostedTeam } from "@stancebench/competition/hosting/teams";
import { counted } from "@stancebench/core/wording";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import { releasePersonAction } from "@/actions/console/teams";
import { Allowance } from "@/components/console/allowances";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { TeamStanding } from "@/components/console/team-standing";
import { StatusBadge } from "@/components/entry/status-badge";
import { SystemDescription } from "@/components/entry/system-description";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import { consolePath } from "@/lib/paths";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = consoleMetadata("teams");

export default async function HostedTeamPage({ params }: PageProps<"task" | "team">): Promise<ReactNode> {
  const { task, team: teamId } = await params;
  const hosted = await requireConsole(task);
  const team = (await getHostedTeam(await viewer(), task, teamId)) ?? notFound();
  return (
    <ConsolePage hosted={hosted} tab="teams">
      <Section title={team.team}>
        <p className="row small">
          <StatusBadge status={team.status} />
          <span className="muted">
            Registered <Time at={team.registeredAt} />
          </span>
          <a href={consolePath(task, "uploads", { team: teamId })}>{counted(team.submissions, "submission")}</a>
          <a href={consolePath(task, "uploads", { team: teamId, show: "refused" })}>
            {counted(team.refusals, "refused upload")}
          </a>
        </p>
        <ul className="ruled plain-list" aria-label="Members">
          {team.members.map(({ userId, name, email, left }) => (
            <li key={userId} className="row spread">
              <div className="wraps">
                {name} {left && <Badge>Has left</Badge>}
                <span className="subline">{email}</span>
              </div>
              {left && (
                <ActionForm
                  action={releasePersonAction}
                  submit="Allow another team"
                  about={`for ${name}`}
                  look="compact"
                  values={{ task, user: userId }}
                />
              )}
            </li>
          ))}
        </ul>
      </Section>
      <Section
        title="Standing"
        note={
          team.reason ?? "A disqualified team leaves every board and can’t upload. Its files stay, so it can be undone."
        }
      >
        <TeamStanding task={task} team={team} />
      </Section>
      {!hosted.task.builtIn && (
        <Section title="Quota and deadline" note="For this team alone.">
          {hosted.task.phases.map((phase) => (
            <Allowance key={phase.id} task={task} phase={phase} team={team} splits={hosted.splits} />
          ))}
        </Section>
      )}
      <Section title={team.system.name ? `System: ${team.system.name}` : "System"}>
        <SystemDescription {...team.system} />
      </Section>
    </ConsolePage>
  );
}
