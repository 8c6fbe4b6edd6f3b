import { sessionViewer, signUp } from "@stancebench/competition/accounts/sessions";
import { createTeam } from "@stancebench/competition/teams/teams";
import { hostContest } from "@stancebench/competition/testing/contest";
import { refreshed } from "@stancebench/competition/testing/fixture";
import { VISITOR, type Viewer } from "@stancebench/competition/viewer";
import { db } from "@stancebench/db/client";

/** `rival` is in another team. `foreign` organises another task, and runs the site besides. */
export const ROLES = ["visitor", "member", "rival", "foreign", "organiser"] as const;

export type Role = (typeof ROLES)[number];
export type Cast = Record<Role, { viewer: Viewer; cookie?: string }>;

async function account(role: Role, team?: string): Promise<Cast[Role]> {
  const cookies = await signUp({ name: `The ${role}`, email: `${role}@example.org`, password: "a long password" });
  const cookie = cookies.map((line) => line.split(";")[0]).join("; ");
  const viewer = await sessionViewer(new Headers({ cookie }));
  if (team) await createTeam(viewer, team);
  return { cookie, viewer: await refreshed(viewer) };
}

export async function assembleCast(): Promise<Cast> {
  const foreign = await account("foreign");
  await db().user.update({ where: { id: foreign.viewer.user!.id }, data: { organiser: true } });
  return {
    visitor: { viewer: VISITOR },
    member: await account("member", "Members"),
    rival: await account("rival", "Rivals"),
    foreign: { ...foreign, viewer: await hostContest(foreign.viewer, "elsewhere") },
    organiser: await account("organiser"),
  };
}
