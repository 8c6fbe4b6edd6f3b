import { MIN_PASSWORD_LENGTH } from "@stancebench/competition/accounts/limits";
import { readResetLink } from "@stancebench/competition/accounts/password-reset";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { resetPasswordAction } from "@/actions/account-links";
import { ActionForm } from "@/components/ui/action-form";
import { DeadEnd } from "@/components/ui/dead-end";
import { TextField } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";
import type { PageProps } from "@/lib/query";

export const metadata: Metadata = { title: "Choose a new password", robots: { index: false } };

export default async function ResetPasswordPage({ params }: PageProps<"secret">): Promise<ReactNode> {
  const { secret } = await params;
  const email = await readResetLink(secret);
  if (!email) {
    return (
      <DeadEnd eyebrow="Account" title="This link no longer works" lede="It has been used or has expired.">
        <a className="button primary" href="/forgot-password">
          Ask for a new one
        </a>
      </DeadEnd>
    );
  }
  return (
    <div className="narrow stack">
      <PageHeader
        title="Choose a new password"
        lede="This signs you out everywhere else, and revokes your API tokens."
      />
      <div className="card">
        <ActionForm action={resetPasswordAction} submit="Set password" values={{ secret }}>
          <TextField label="Email" type="email" value={email} readOnly autoComplete="username" />
          <TextField
            label="New password"
            hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
            name="password"
            type="password"
            required
            minLength={MIN_PASSWORD_LENGTH}
            autoComplete="new-password"
          />
        </ActionForm>
      </div>
    </div>
  );
}
