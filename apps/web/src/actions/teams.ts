"use server";

import { acceptInvitation, invite, revokeInvitation } from "@stancebench/competition/teams/invitations";
import { createTeam, removeMember } from "@stancebench/competition/teams/teams";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { teamPath } from "@/lib/paths";
import { returnPath } from "@/lib/query";
import { siteOrigin, viewer } from "@/server/session";
import { attempt, type FormState, textOf } from "./form-state";

export async function createTeamAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const { id } = await createTeam(await viewer(), textOf(form, "name"));
    redirect(returnPath(textOf(form, "next"), teamPath(id)));
  });
}

export async function removeMemberAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const asking = await viewer();
    await removeMember(asking, textOf(form, "team"), textOf(form, "user"));
    if (textOf(form, "user") === asking.user?.id) redirect("/account");
    refresh();
    return {};
  });
}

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

export async function revokeInvitationAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await revokeInvitation(await viewer(), textOf(form, "invitation"));
    refresh();
    return {};
  });
}

export async function acceptInvitationAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const { teamId } = await acceptInvitation(await viewer(), textOf(form, "secret"));
    redirect(teamPath(teamId));
  });
}
