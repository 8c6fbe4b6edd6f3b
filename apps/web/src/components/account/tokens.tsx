import { listTokens } from "@stancebench/competition/accounts/tokens";
import type { Viewer } from "@stancebench/competition/viewer";
import type { ReactNode } from "react";
import { createTokenAction, revokeTokenAction } from "@/actions/account";
import { ActionForm } from "@/components/ui/action-form";
import { SelectField, TextField } from "@/components/ui/field";
import { Time } from "@/components/ui/time";

export async function Tokens({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const scopes = [
    ...viewer.teams.map(({ id, name }) => ({ value: id, title: name })),
    ...viewer.organises.map((task) => ({ value: `task:${task}`, title: `Organisers of ${task}` })),
  ];
  if (scopes.length === 0) return <p className="muted">Create or join a team first.</p>;
  const tokens = await listTokens(viewer);
  return (
    <>
      {tokens.length > 0 && (
        <ul className="ruled plain-list" aria-label="Tokens">
          {tokens.map(({ id, name, start, team, task, createdAt, lastUsedAt }) => (
            <li key={id} className="row spread">
              <div className="wraps">
                <strong>{name}</strong> <code className="muted">{start}…</code>
                <span className="subline">
                  {team ?? `Organisers of ${task}`} · made <Time at={createdAt} /> ·{" "}
                  {lastUsedAt ? "last used " : "never used"}
                  {lastUsedAt && <Time at={lastUsedAt} />}
                </span>
              </div>
              <ActionForm
                action={revokeTokenAction}
                submit="Revoke"
                about={name}
                look="compact danger"
                values={{ token: id }}
                confirm={`Revoke “${name}”? Scripts that use it will stop working.`}
              />
            </li>
          ))}
        </ul>
      )}
      <ActionForm action={createTokenAction} submit="Create token" look="" inline>
        <TextField label="Token name" name="name" required placeholder="Cluster" autoComplete="off" />
        <SelectField label="For team" name="team" options={scopes} />
      </ActionForm>
    </>
  );
}
