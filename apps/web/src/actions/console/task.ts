"use server";

import { announce, deleteAnnouncement } from "@stancebench/competition/hosting/announcements";
import { deleteDraft, openTask, updateTask } from "@stancebench/competition/hosting/settings";
import { publicUrl } from "@stancebench/competition/public-url";
import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { consolePath, taskPath } from "@/lib/paths";
import { TRIAL_COOKIE } from "@/server/trial";
import { change } from "../change";
import { type FormAction, numberOf } from "../form-state";

export const updateTaskAction: FormAction = change(
  ({ asking, task, text, form }) =>
    updateTask(asking, task, {
      title: text("title"),
      summary: text("summary"),
      description: text("description"),
      registration: text("registration") === "open" ? "open" : "approved",
      terms: text("terms"),
      maxTeamSize: numberOf(form, "maxTeamSize"),
    }),
  "The settings are saved.",
);

export const openTaskAction: FormAction = change(({ asking, task }) => openTask(asking, task));

export const deleteDraftAction: FormAction = change(async ({ asking, task }) => {
  await deleteDraft(asking, task);
  redirect("/");
});

export const startTrialAction: FormAction = change(async ({ task }) => {
  const secure = publicUrl()?.protocol === "https:";
  (await cookies()).set(TRIAL_COOKIE, task, { httpOnly: true, sameSite: "lax", secure });
  redirect(taskPath(encodeURIComponent(task)));
});

export const endTrialAction: FormAction = change(async ({ task }) => {
  (await cookies()).delete(TRIAL_COOKIE);
  redirect(consolePath(encodeURIComponent(task)));
});

export const announceAction: FormAction = change(
  ({ asking, task, text }) => announce(asking, task, { title: text("title"), body: text("body") }),
  "The announcement is on the task’s page.",
);

export const deleteAnnouncementAction: FormAction = change(({ asking, task, text }) =>
  deleteAnnouncement(asking, task, text("announcement")),
);
