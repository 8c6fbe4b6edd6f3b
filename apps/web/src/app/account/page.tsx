import { MIN_PASSWORD_LENGTH } from "@stancebench/competition/accounts/limits";
import { mailIsOn } from "@stancebench/competition/mail/settings";
import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { changePasswordAction, signOutAction } from "@/actions/account";
import { CreateTeamForm } from "@/components/account/create-team-form";
import { IssueReset } from "@/components/account/issue-reset";
import { Tokens } from "@/components/account/tokens";
import { Unconfirmed } from "@/components/account/unconfirmed";
import { ActionForm } from "@/components/ui/action-form";
import { Badge } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import { TextField } from "@/components/ui/field";
import { PageHeader } from "@/components/ui/page-header";
import { Section } from "@/components/ui/section";
import { teamPath } from "@/lib/paths";
import { viewer } from "@/server/session";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage(): Promise<ReactNode> {
  const asking = await viewer();
  const { user, teams, organiser } = asking;
  if (!user) redirect("/sign-in");
  return (
    <div className="page">
      <PageHeader eyebrow="Account" title={user.name} />
      <div className="with-aside">
        <div className="sections">
          <Unconfirmed viewer={asking} />
          <Section
            title="Teams"
            id="teams"
            note={
              teams.length === 0 &&
              "You need a team to submit, even a team of one. Create one, or ask a team’s owner for an invitation link."
            }
          >
            {teams.length > 0 && (
              <ul className="ruled plain-list">
                {teams.map(({ id, name, role }) => (
                  <li key={id} className="row spread">
                    <a className="wraps" href={teamPath(id)}>
                      {name}
                    </a>
                    <Badge>{role}</Badge>
                  </li>
                ))}
              </ul>
            )}
            <CreateTeamForm />
          </Section>
          <Section
            title="API tokens"
            id="tokens"
            note={
              <>
                A token lets a script submit for one team, through <code>stancebench submit</code> or the{" "}
                <a href="/docs/api">API</a>.{asking.organises.length > 0 && " An organiser’s token runs one task."}
              </>
            }
          >
            <Tokens viewer={asking} />
          </Section>
          <Section title="Password">
            <ActionForm action={changePasswordAction} submit="Change password" look="" inline>
              <TextField
                label="Current password"
                name="current"
                type="password"
                required
                autoComplete="current-password"
              />
              <TextField
                label="New password"
                name="replacement"
                type="password"
                required
                minLength={MIN_PASSWORD_LENGTH}
                autoComplete="new-password"
              />
            </ActionForm>
          </Section>
          {organiser && !mailIsOn() && <IssueReset />}
        </div>
        <aside className="stack">
          <Facts>
            <Fact name="Email">{user.email}</Fact>
            {organiser && <Fact name="Role">Organiser of this site</Fact>}
          </Facts>
          <ActionForm action={signOutAction} submit="Sign out" look="" />
        </aside>
      </div>
    </div>
  );
}
