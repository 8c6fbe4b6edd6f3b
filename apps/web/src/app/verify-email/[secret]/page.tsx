import { isVerificationLink } from "@stancebench/competition/accounts/verification";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { verifyEmailAction } from "@/actions/account-links";
import { ActionForm } from "@/components/ui/action-form";
import { DeadEnd } from "@/components/ui/dead-end";
import { PageHeader } from "@/components/ui/page-header";
import { type PageProps, withQuery } from "@/lib/query";
import { viewer } from "@/server/session";

export const metadata: Metadata = { title: "Confirm your address", robots: { index: false } };

export default async function VerifyEmailPage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  if (!(await isVerificationLink(secret))) {
    return (
      <DeadEnd
        eyebrow="Account"
        title="This link no longer works"
        lede="It has been used or has expired. If you need another, your account page sends one."
      >
        <a className="button primary" href="/account">
          Go to your account
        </a>
      </DeadEnd>
    );
  }
  const { user } = await viewer();
  if (!user) redirect(withQuery("/sign-in", { next: `/verify-email/${secret}` }));
  return (
    <div className="dead-end stack">
      <PageHeader eyebrow="Account" title="Confirm your address" lede={`You are signed in as ${user.email}.`} />
      <ActionForm action={verifyEmailAction} submit="Confirm address" values={{ secret }} inline />
    </div>
  );
}
