import { isOrganiserLink } from "@stancebench/competition/accounts/organisers";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { claimOrganiserAction } from "@/actions/account";
import { OneTimeLink } from "@/components/account/one-time-link";
import { DeadEnd } from "@/components/ui/dead-end";
import type { PageProps } from "@/lib/query";

export const metadata: Metadata = { title: "Become an organiser", robots: { index: false } };

export default async function OrganiserPage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  if (!(await isOrganiserLink(secret))) {
    return (
      <DeadEnd
        eyebrow="Invitation"
        title="This link no longer works"
        lede="It has been used or has expired. Whoever runs the site can make an organiser with stancebench admin."
      />
    );
  }
  return (
    <OneTimeLink
      title="Organise this site"
      lede="This link makes one account an organiser, who can see every team’s submissions and files. It works once."
      route="/organiser"
      secret={secret}
      action={claimOrganiserAction}
      submit="Become an organiser"
    />
  );
}
