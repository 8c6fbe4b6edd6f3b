import type { RegistrationView } from "@stancebench/competition/views/entry";
import type { ReactNode } from "react";
import { describeSystemAction } from "@/actions/entry";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea, TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";

export function SystemForm({ task, registration }: { task: string; registration: RegistrationView }): ReactNode {
  const { system, teamId } = registration;
  return (
    <Section title="Your system" id="system" note="This is published with the results.">
      <div className="measure">
        <ActionForm action={describeSystemAction} submit="Save the description" values={{ task, team: teamId }} edits>
          <TextField label="System name" name="name" defaultValue={system.name} autoComplete="off" />
          <TextArea
            label="How it works"
            hint="The model, the data that it was trained on, and what differs between your submissions."
            name="description"
            defaultValue={system.description}
          />
          <div className="row">
            <TextField label="Link to the paper" name="paperUrl" type="url" defaultValue={system.paperUrl} />
            <TextField label="Link to the code" name="codeUrl" type="url" defaultValue={system.codeUrl} />
          </div>
        </ActionForm>
      </div>
    </Section>
  );
}
