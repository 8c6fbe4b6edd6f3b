import { listAnnouncements } from "@stancebench/competition/hosting/announcements";
import type { ReactNode } from "react";
import { announceAction, deleteAnnouncementAction } from "@/actions/console/task";
import { ConsolePage, consoleMetadata, requireConsole } from "@/components/console/console-page";
import { Announcements } from "@/components/task/announcements";
import { ActionForm } from "@/components/ui/action-form";
import { TextArea, TextField } from "@/components/ui/field";
import { Section } from "@/components/ui/section";
import type { PageProps } from "@/lib/query";
import { viewer } from "@/server/session";

export const generateMetadata = consoleMetadata("announcements");

export default async function AnnouncementsPage({ params }: PageProps<"task">): Promise<ReactNode> {
  const hosted = await requireConsole((await params).task);
  const task = hosted.task.id;
  const announcements = (await listAnnouncements(await viewer(), task)) ?? [];
  return (
    <ConsolePage hosted={hosted} tab="announcements">
      <Section
        title="Announcements"
        note="They stand on the task’s page, and the latest is shown above the upload form."
      >
        <ActionForm action={announceAction} submit="Announce" values={{ task }}>
          <TextField label="Title" name="title" required autoComplete="off" />
          <TextArea label="Text" hint="In Markdown." name="body" />
        </ActionForm>
      </Section>
      {announcements.length > 0 && (
        <Announcements
          announcements={announcements}
          action={({ id, title }) => (
            <ActionForm
              action={deleteAnnouncementAction}
              submit="Delete"
              about={title}
              look="compact danger"
              values={{ task, announcement: id }}
              confirm={`Delete “${title}”?`}
            />
          )}
        />
      )}
    </ConsolePage>
  );
}
