"use server";

import { chooseFinal } from "@stancebench/competition/entries/finals";
import { register } from "@stancebench/competition/entries/registration";
import { describeSystem } from "@stancebench/competition/entries/system";
import { reinstate, withdraw } from "@stancebench/competition/submissions/withdraw";
import { change } from "./change";
import type { FormAction } from "./form-state";

export const registerAction: FormAction = change(({ asking, task, text, form }) =>
  register(asking, task, { teamId: text("team"), acceptTerms: form.has("acceptTerms") }),
);

export const describeSystemAction: FormAction = change(
  ({ asking, task, text }) =>
    describeSystem(asking, task, text("team"), {
      name: text("name"),
      description: text("description"),
      paperUrl: text("paperUrl"),
      codeUrl: text("codeUrl"),
    }),
  "The description is saved.",
);

export const chooseFinalAction: FormAction = change(({ asking, text }) =>
  chooseFinal(asking, text("submission"), text("chosen") === "true"),
);

export const withdrawAction: FormAction = change(({ asking, text }) =>
  withdraw(asking, text("submission"), text("reason") || undefined),
);

export const reinstateAction: FormAction = change(({ asking, text }) => reinstate(asking, text("submission")));
