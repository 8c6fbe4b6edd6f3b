import { readInvitation } from "@stancebench/competition/teams/invitations";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { acceptInvitationAction } from "@/actions/teams";
import { OneTimeLink } from "@/components/account/one-time-link";
import { DeadEnd } from "@/components/ui/dead-end";
import type { PageProps } from "@/lib/query";

export const metadata: Metadata = { title: "Join a team", robots: { index: false } };

export default async function JoinPage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  const invitation = await readInvitation(secret);
  if (!invitation) {
    return (
      <DeadEnd
        eyebrow="Invitation"
        title="This link no longer works"
        lede="It has been used, has expired or was withdrawn. Ask the team’s owner for a new one."
      />
    );
  }
  return (
    <OneTimeLink
      title={`Join ${invitation.team}`}
      lede="As a member you can submit for the team, and see all its submissions and files."
      route="/join"
      secret={secret}
      action={acceptInvitationAction}
      submit="Join the team"
    />
  );
}
