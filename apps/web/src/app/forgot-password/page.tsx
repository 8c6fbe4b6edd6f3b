import { mailIsOn } from "@stancebench/competition/mail/settings";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requestResetAction } from "@/actions/account-links";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";

export const metadata: Metadata = { title: "Reset your password" };

export default function ForgotPasswordPage(): ReactNode {
  const lede = mailIsOn()
    ? "We will email you a link that sets a new one."
    : "This site sends no email. Write to its organiser from your account’s address, and ask for a reset link.";
  return (
    <div className="narrow stack">
      <PageHeader title="Reset your password" lede={lede} />
      {mailIsOn() && (
        <div className="card">
          <ActionForm action={requestResetAction} submit="Send the link">
            <TextField label="Email" name="email" type="email" required autoComplete="email" />
          </ActionForm>
        </div>
      )}
      <p className="muted">
        Remembered it? <a href="/sign-in">Sign in</a>
      </p>
    </div>
  );
}
