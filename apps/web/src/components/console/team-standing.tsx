import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { ReactNode } from "react";
import { setTeamStatusAction } from "@/actions/console/teams";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";

interface StandingProps {
  task: string;
  team: RegistrationView;
}

export function Approve({
  task,
  team: { teamId, team, status },
  look = "primary",
}: StandingProps & { look?: string }): ReactNode {
  return (
    <ActionForm
      action={setTeamStatusAction}
      submit={status === "disqualified" ? "Reinstate" : "Approve"}
      about={team}
      look={look}
      values={{ task, team: teamId, status: "approved" }}
    />
  );
}

export function TeamStanding({ task, team }: StandingProps): ReactNode {
  const { status, teamId } = team;
  const refusal =
    status === "pending" ? { submit: "Reject", to: "rejected" } : { submit: "Disqualify", to: "disqualified" };
  return (
    <>
      {status !== "approved" && <Approve task={task} team={team} />}
      {(status === "pending" || status === "approved") && (
        <ActionForm
          action={setTeamStatusAction}
          submit={refusal.submit}
          look="danger"
          values={{ task, team: teamId, status: refusal.to }}
          inline
        >
          <TextField label="Reason, for the team to read" name="reason" required autoComplete="off" />
        </ActionForm>
      )}
    </>
  );
}
