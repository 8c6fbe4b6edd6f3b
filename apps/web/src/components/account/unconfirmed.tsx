import { needsVerification } from "@stancebench/competition/accounts/verification";
import type { Viewer } from "@stancebench/competition/viewer";
import type { ReactNode } from "react";
import { sendVerificationAction } from "@/actions/account-links";
import { ActionForm } from "@/components/ui/action-form";
import { Notice } from "@/components/ui/notice";

export async function Unconfirmed({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  if (!(await needsVerification(viewer))) return null;
  return (
    <div className="stack">
      <Notice tone="warn" title="Confirm your email address.">
        Look for our link at {viewer.user!.email}. You need it to create or join a team.
      </Notice>
      <ActionForm action={sendVerificationAction} submit="Send another link" look="" inline />
    </div>
  );
}
