"use server";

import {
  acceptOrganiserInvitation,
  inviteOrganiser,
  removeOrganiser,
  revokeOrganiserInvitation,
} from "@stancebench/competition/hosting/organisers";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { consolePath } from "@/lib/paths";
import { siteOrigin, viewer } from "@/server/session";
import { change } from "../change";
import { attempt, type FormAction, type FormState, textOf } from "../form-state";

export async function inviteOrganiserAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const { path } = await inviteOrganiser(await viewer(), textOf(form, "task"), textOf(form, "note"));
    refresh();
    return {
      done: "Send this link to one person. It works once, and lets them see the gold labels.",
      secret: { name: "invitation link", value: `${await siteOrigin()}${path}` },
    };
  });
}

export const revokeOrganiserInvitationAction: FormAction = change(({ asking, task, text }) =>
  revokeOrganiserInvitation(asking, task, text("invitation")),
);

export const removeOrganiserAction: FormAction = change(async ({ asking, task, text }) => {
  await removeOrganiser(asking, task, text("user"));
  if (text("user") === asking.user?.id) redirect("/");
});

export const acceptOrganiserInvitationAction: FormAction = change(async ({ asking, text }) => {
  const { task } = await acceptOrganiserInvitation(asking, text("secret"));
  redirect(consolePath(task));
});
