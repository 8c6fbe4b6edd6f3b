import { mailIsOn } from "@stancebench/competition/mail/settings";
import type { ReactNode } from "react";
import { mailInvitationAction } from "@/actions/account-links";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";

export function MailInvitation({ teamId }: { teamId: string }): ReactNode {
  if (!mailIsOn()) return null;
  return (
    <ActionForm action={mailInvitationAction} submit="Send invitation" look="" values={{ team: teamId }} inline>
      <TextField label="Their email" name="email" type="email" required autoComplete="off" />
    </ActionForm>
  );
}
