import type { ReactNode } from "react";
import { createTeamAction } from "@/actions/teams";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";

export function CreateTeamForm({ next }: { next?: string }): ReactNode {
  return (
    <ActionForm action={createTeamAction} submit="Create team" values={{ next }} inline>
      <TextField label="Team name" name="name" required autoComplete="off" />
    </ActionForm>
  );
}
