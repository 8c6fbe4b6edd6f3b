import type { Metadata } from "next";
import type { ReactNode } from "react";
import { signInAction } from "@/actions/account";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";
import { oneOf, type PageProps, withQuery } from "@/lib/query";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const next = oneOf(await searchParams, "next");
  return (
    <div className="narrow stack">
      <PageHeader title="Sign in" lede="To upload predictions and manage your team." />
      <div className="card">
        <ActionForm action={signInAction} submit="Sign in" values={{ next }}>
          <TextField label="Email" name="email" type="email" required autoComplete="email" />
          <TextField label="Password" name="password" type="password" required autoComplete="current-password" />
        </ActionForm>
      </div>
      <p className="muted">
        New here? <a href={withQuery("/sign-up", { next })}>Create an account</a>
        <br />
        <a href="/forgot-password">Forgot your password?</a>
      </p>
    </div>
  );
}
