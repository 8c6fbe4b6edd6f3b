import type { ReactNode } from "react";
import {
  inviteOrganiserAction,
  removeOrganiserAction,
  revokeOrganiserInvitationAction,
} from "@/actions/console/organisers";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import { Time } from "@/components/ui/time";
import type { Hosted } from "./console-page";

export function Organisers({ hosted: { task, organisers, invitations } }: { hosted: Hosted }): ReactNode {
  return (
    <Section title="Organisers" id="organisers" note="Each has the whole console, and can see the gold labels.">
      <ul className="ruled plain-list" aria-label="Organisers">
        {organisers.map(({ userId, name, email }) => (
          <li key={userId} className="row spread">
            <div className="wraps">
              {name}
              <span className="subline">{email}</span>
            </div>
            {organisers.length > 1 && (
              <ActionForm
                action={removeOrganiserAction}
                submit="Remove"
                about={name}
                look="compact danger"
                values={{ task: task.id, user: userId }}
                confirm={`Remove ${name} from the organisers?`}
              />
            )}
          </li>
        ))}
        {invitations.map(({ id, note, expiresAt }) => (
          <li key={id} className="row spread">
            <div className="wraps">
              {note || "Open invitation"}
              <span className="subline">
                Invited; the link expires on <Time at={expiresAt} />
              </span>
            </div>
            <ActionForm
              action={revokeOrganiserInvitationAction}
              submit="Withdraw"
              about={note}
              look="compact danger"
              values={{ task: task.id, invitation: id }}
            />
          </li>
        ))}
      </ul>
      <ActionForm
        action={inviteOrganiserAction}
        submit="Invite a co-organiser"
        look=""
        values={{ task: task.id }}
        inline
      >
        <TextField label="Who it is for (optional)" name="note" autoComplete="off" />
      </ActionForm>
    </Section>
  );
}
