"use server";

import { releasePerson, setAllowance, setTeamStatus } from "@stancebench/competition/hosting/teams";
import type { RegistrationView } from "@stancebench/competition/views/entry";
import { change } from "../change";
import { type FormAction, numberOf } from "../form-state";

export const setTeamStatusAction: FormAction = change(({ asking, task, text }) =>
  setTeamStatus(asking, task, text("team"), {
    status: text("status") as RegistrationView["status"],
    reason: text("reason") || undefined,
  }),
);

export const setAllowanceAction: FormAction = change(
  ({ asking, task, text, form }) =>
    setAllowance(asking, { task, phase: text("phase") }, text("team"), {
      extra: numberOf(form, "extra") ?? 0,
      closesAt: text("closesAt") || null,
      despiteKnownLabels: form.has("despiteKnownLabels"),
    }),
  "The allowance is saved.",
);

export const releasePersonAction: FormAction = change(({ asking, task, text }) =>
  releasePerson(asking, task, text("user")),
);
