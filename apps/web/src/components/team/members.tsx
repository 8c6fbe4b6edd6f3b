import type { TeamView } from "@stancebench/competition/views/team";
import type { ReactNode } from "react";
import { inviteAction, removeMemberAction, revokeInvitationAction } from "@/actions/teams";
import { MailInvitation } from "@/components/account/mail-invitation";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";

export function Members({ team, ownId }: { team: TeamView; ownId?: string }): ReactNode {
  return (
    <Section title="Members" id="members">
      <ul className="ruled plain-list" aria-label="Members">
        {team.members.map(({ userId, name, role, joinedAt }) => {
          const own = userId === ownId;
          return (
            <li key={userId} className="row spread">
              <div className="wraps">
                {name} {role === "owner" && <Badge>owner</Badge>}
                <span className="subline">
                  Joined <Time at={joinedAt} />
                </span>
              </div>
              {(own ? team.members.length > 1 : team.role === "owner") && (
                <ActionForm
                  action={removeMemberAction}
                  submit={own ? "Leave" : "Remove"}
                  about={own ? team.name : name}
                  look="compact danger"
                  values={{ team: team.id, user: userId }}
                  confirm={own ? `Leave ${team.name}?` : `Remove ${name} from ${team.name}?`}
                />
              )}
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export function Invitations({ team }: { team: TeamView }): ReactNode {
  return (
    <Section title="Invitations" id="invitations">
      {team.invitations.length > 0 && (
        <ul className="ruled plain-list" aria-label="Open invitations">
          {team.invitations.map(({ id, note, expiresAt }) => (
            <li key={id} className="row spread">
              <div className="wraps">
                {note || "Open invitation"}
                <span className="subline">
                  Expires <Time at={expiresAt} />
                </span>
              </div>
              <ActionForm
                action={revokeInvitationAction}
                submit="Withdraw"
                about={note}
                look="compact danger"
                values={{ invitation: id }}
              />
            </li>
          ))}
        </ul>
      )}
      <MailInvitation teamId={team.id} />
      <ActionForm action={inviteAction} submit="Create link" look="" values={{ team: team.id }} inline>
        <TextField label="Who it is for (optional)" name="note" autoComplete="off" />
      </ActionForm>
    </Section>
  );
}
