import type { ReactNode } from "react";
import type { FormAction } from "@/actions/form-state";
import { ActionForm } from "@/components/ui/action-form";
import { PageHeader } from "@/components/ui/page-header";
import { viewer } from "@/server/session";
import { SignInLinks } from "./sign-in-links";

interface OneTimeLinkProps {
  title: string;
  lede: string;
  /** The link's path, less its secret. */
  route: string;
  secret: string;
  action: FormAction;
  submit: string;
}

/** Opening a link spends nothing, since mail scanners open links too: only the button does. */
export async function OneTimeLink({
  title,
  lede,
  route,
  secret,
  action,
  submit,
}: OneTimeLinkProps): Promise<ReactNode> {
  const { user } = await viewer();
  return (
    <div className="dead-end stack">
      <PageHeader eyebrow="Invitation" title={title} lede={lede} />
      {user ? (
        <>
          <p className="muted">You are signed in as {user.email}.</p>
          <ActionForm action={action} submit={submit} values={{ secret }} inline />
        </>
      ) : (
        <div className="row">
          <SignInLinks next={`${route}/${secret}`} />
        </div>
      )}
    </div>
  );
}
