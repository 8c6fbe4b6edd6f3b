import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { TaskView } from "@stancebench/competition/views/task";
import { counted } from "@stancebench/core/wording";
import type { ReactNode } from "react";
import { registerAction } from "@/actions/entry";
import { CreateTeamForm } from "@/components/account/create-team-form";
import { SignInLinks } from "@/components/account/sign-in-links";
import { ActionForm } from "@/components/ui/action-form";
import { Empty } from "@/components/ui/empty";
import { Checkbox, SelectField } from "@/components/ui/field";
import { Markdown } from "@/components/ui/markdown";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { ownRegistration } from "@/lib/lookups";
import { viewer } from "@/server/session";

async function Register({ task, earlier }: { task: TaskView; earlier?: RegistrationView }): Promise<ReactNode> {
  const { teams } = await viewer();
  const rules = [
    "Each person can enter this task with one team only.",
    task.maxTeamSize && `A team has at most ${counted(task.maxTeamSize, "member")}.`,
    task.registration === "approved" && "An organiser approves each team before it can submit.",
  ];
  return (
    <div className="card">
      <Section
        title={earlier ? "The terms have changed" : "Register your team"}
        note={earlier ? "Accept them to go on submitting." : rules.filter(Boolean).join(" ")}
      >
        {task.terms && <Markdown>{task.terms}</Markdown>}
        <ActionForm
          action={registerAction}
          submit={earlier ? "Accept" : "Register"}
          values={{ task: task.id, ...(earlier && { team: earlier.teamId }) }}
        >
          {!earlier && (
            <SelectField label="Team" name="team" options={teams.map(({ id, name }) => ({ value: id, title: name }))} />
          )}
          {task.terms && <Checkbox label="I accept these terms for my team" name="acceptTerms" required />}
        </ActionForm>
      </Section>
    </div>
  );
}

export function Standing({ registration: { team, status, reason } }: { registration: RegistrationView }): ReactNode {
  if (status === "approved") return null;
  if (status === "pending") {
    return (
      <Notice tone="info" title={`${team} is waiting for approval.`}>
        You can submit once an organiser has approved it.
      </Notice>
    );
  }
  return (
    <Notice tone="bad" title={`${team} was ${status} by the organisers.`}>
      {reason}
    </Notice>
  );
}

/** The step that stands between the viewer and an upload, if any. `here` is the page to come back to. */
export async function stepBeforeEntering(task: TaskView, here: string): Promise<ReactNode> {
  const { user, teams } = await viewer();
  if (!user) {
    return (
      <Empty title="Sign in to submit" action={<SignInLinks next={here} />}>
        An account needs a name, an email address and a password. You come straight back here.
      </Empty>
    );
  }
  if (teams.length === 0) {
    return (
      <div className="card">
        <Section
          title="Name your team"
          note="Boards list teams, even teams of one. To join a team instead, ask its owner for an invitation link."
        >
          <CreateTeamForm next={here} />
        </Section>
      </div>
    );
  }
  if (task.builtIn) return undefined;
  const registration = await ownRegistration(task.id);
  if (!registration) return <Register task={task} />;
  if (registration.status !== "approved") return <Standing registration={registration} />;
  return task.terms && !registration.termsAccepted ? <Register task={task} earlier={registration} /> : undefined;
}
