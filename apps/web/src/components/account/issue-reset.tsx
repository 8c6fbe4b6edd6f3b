import type { ReactNode } from "react";
import { issueResetAction } from "@/actions/account-links";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";

export function IssueReset(): ReactNode {
  return (
    <Section
      title="Help someone sign in"
      id="reset-links"
      note="This site sends no email, so someone who has forgotten their password needs a link from you."
    >
      <ActionForm action={issueResetAction} submit="Create reset link" look="" inline>
        <TextField label="Their email" name="email" type="email" required autoComplete="off" />
      </ActionForm>
    </Section>
  );
}
