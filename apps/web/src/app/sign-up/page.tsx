import { MIN_PASSWORD_LENGTH } from "@stancebench/competition/accounts/limits";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { signUpAction } from "@/actions/account";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";
import { oneOf, type PageProps, withQuery } from "@/lib/query";

export const metadata: Metadata = { title: "Create an account" };

export default async function SignUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  const next = oneOf(await searchParams, "next");
  return (
    <div className="narrow stack">
      <PageHeader title="Create an account" lede="Boards show your team’s name, never your own or your address." />
      <div className="card">
        <ActionForm action={signUpAction} submit="Create account" values={{ next }}>
          <TextField label="Name" name="name" required autoComplete="name" />
          <TextField label="Email" name="email" type="email" required autoComplete="email" />
          <TextField
            label="Password"
            hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}
            name="password"
            type="password"
            required
            minLength={MIN_PASSWORD_LENGTH}
            autoComplete="new-password"
          />
        </ActionForm>
      </div>
      <p className="muted">
        Been here before? <a href={withQuery("/sign-in", { next })}>Sign in</a>
      </p>
    </div>
  );
}
