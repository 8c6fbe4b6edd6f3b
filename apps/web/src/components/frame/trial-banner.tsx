import { cookies } from "next/headers";
import type { ReactNode } from "react";
import { endTrialAction } from "@/actions/console/task";
import { ActionForm } from "@/components/ui/action-form";
import { viewer } from "@/server/session";
import { TRIAL_COOKIE } from "@/server/trial";

export async function TrialBanner(): Promise<ReactNode> {
  const task = (await cookies()).get(TRIAL_COOKIE)?.value;
  if (!task || !(await viewer()).user) return null;
  return (
    <section className="trial-banner" aria-label="Trial">
      <div className="contained row spread">
        <p>You are seeing the site as a team would.</p>
        <ActionForm action={endTrialAction} submit="Back to the console" look="compact" values={{ task }} />
      </div>
    </section>
  );
}
