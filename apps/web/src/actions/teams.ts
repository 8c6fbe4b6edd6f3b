"use server";

import { acceptInvitation, invite, revokeInvitation } from "@stancebench/competition/teams/invitations";
import { createTeam, removeMember } from "@stancebench/competition/teams/teams";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { teamPath } from "@/lib/paths";
import { returnPath } from "@/lib/query";
import { siteOrigin, viewer } from "@/server/session";
import { change } from "./change";
import { attempt, type FormAction, type FormState, textOf } from "./form-state";

export const createTeamAction: FormAction = change(async ({ asking, text }) => {
  const { id } = await createTeam(asking, text("name"));
  redirect(returnPath(text("next"), teamPath(id)));
});

export const removeMemberAction: FormAction = change(async ({ asking, text }) => {
  await removeMember(asking, text("team"), text("user"));
  if (text("user") === asking.user?.id) redirect("/account");
});

export async function inviteAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const { path } = await invite(await viewer(), textOf(form, "team"), textOf(form, "note"));
    refresh();
    return {
      done: "Send this link to one person. It works once, and is not shown again.",
      secret: { name: "invitation link", value: `${await siteOrigin()}${path}` },
    };
  });
}

export const revokeInvitationAction: FormAction = change(({ asking, text }) =>
  revokeInvitation(asking, text("invitation")),
);

export const acceptInvitationAction: FormAction = change(async ({ asking, text }) => {
  redirect(teamPath((await acceptInvitation(asking, text("secret"))).teamId));
});
