import { readOrganiserInvitation } from "@stancebench/competition/hosting/organisers";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { acceptOrganiserInvitationAction } from "@/actions/console/organisers";
import { OneTimeLink } from "@/components/account/one-time-link";
import { DeadEnd } from "@/components/ui/dead-end";
import type { PageProps } from "@/lib/query";

export const metadata: Metadata = { title: "Co-organise a task", robots: { index: false } };

export default async function CoOrganisePage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  const invitation = await readOrganiserInvitation(secret);
  if (!invitation) {
    return (
      <DeadEnd
        eyebrow="Invitation"
        title="This link no longer works"
        lede="It has been used, has expired or was withdrawn. Ask one of the task’s organisers for a new one."
      />
    );
  }
  return (
    <OneTimeLink
      title={`Co-organise ${invitation.title}`}
      lede="As an organiser you run its phases and teams, and see its gold labels and every upload."
      route="/co-organise"
      secret={secret}
      action={acceptOrganiserInvitationAction}
      submit="Become an organiser"
    />
  );
}
