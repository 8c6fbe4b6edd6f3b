import type { ReactNode } from "react";
import { deleteDraftAction, updateTaskAction } from "@/actions/console/task";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextArea, TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import type { PageProps } from "@/lib/query";

export const generateMetadata = consoleMetadata("settings");

const REGISTRATION = [
  { value: "open", title: "Open to any team" },
  { value: "approved", title: "An organiser approves each team" },
];

export default async function SettingsPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const { task } = hosted;
  return (
    <ConsolePage hosted={hosted} tab="settings">
      <Section title="Settings">
        <ActionForm action={updateTaskAction} submit="Save the settings" values={{ task: task.id }} edits>
          <TextField label="Title" name="title" required defaultValue={task.title} />
          <TextField
            label="Summary"
            hint="One sentence, for the list of tasks."
            name="summary"
            defaultValue={task.summary}
          />
          <TextArea
            label="Description"
            hint="In Markdown."
            name="description"
            rows={10}
            defaultValue={task.description}
          />
          <div className="row top">
            <SelectField
              label="Registration"
              name="registration"
              options={REGISTRATION}
              defaultValue={task.registration}
            />
            <TextField
              label="Most members in a team"
              hint="Empty: no limit."
              name="maxTeamSize"
              type="number"
              min={1}
              defaultValue={task.maxTeamSize}
            />
          </div>
          <TextArea
            label="Terms"
            hint="In Markdown. Each team accepts them to register, and again after any change."
            name="terms"
            defaultValue={task.terms}
          />
        </ActionForm>
      </Section>
      {task.draft && (
        <Section title="Delete the draft" note="Its data, phases and trial uploads go with it.">
          <ActionForm
            action={deleteDraftAction}
            submit="Delete the draft"
            look="danger"
            values={{ task: task.id }}
            confirm={`Delete ${task.title} for good?`}
          />
        </Section>
      )}
    </ConsolePage>
  );
}
