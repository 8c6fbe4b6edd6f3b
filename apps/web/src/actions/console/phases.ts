"use server";

import { cancelCorrection } from "@stancebench/competition/corrections/start";
import { addPhase, deletePhase, updatePhase } from "@stancebench/competition/hosting/phases";
import { publishPhase, releaseGold, unpublishPhase } from "@stancebench/competition/hosting/publication";
import type { PhaseAddress } from "@stancebench/competition/views/board";
import type { PhaseChanges } from "@stancebench/competition/views/hosting";
import { change, type Posted } from "../change";
import { type FormAction, numberOf } from "../form-state";

function addressOf({ task, text }: Posted): PhaseAddress {
  return { task, phase: text("phase") };
}

function rulesOf({ form, text }: Posted): PhaseChanges & { title: string } {
  return {
    title: text("title"),
    opensAt: text("opensAt") || null,
    closesAt: text("closesAt") || null,
    board: text("board") as PhaseChanges["board"],
    frozenAt: text("frozenAt") || undefined,
    dailyLimit: numberOf(form, "dailyLimit"),
    totalLimit: numberOf(form, "totalLimit"),
    finalLimit: numberOf(form, "finalLimit"),
    acceptsModels: form.has("acceptsModels"),
    withholdsItems: form.has("withholdsItems"),
    despiteKnownLabels: form.has("despiteKnownLabels"),
  };
}

export const addPhaseAction: FormAction = change((posted) => {
  const { asking, task, text } = posted;
  return addPhase(asking, task, { id: text("phase"), split: text("split"), ...rulesOf(posted) });
}, "The phase is added.");

export const updatePhaseAction: FormAction = change(
  (posted) => updatePhase(posted.asking, addressOf(posted), rulesOf(posted)),
  "The phase is saved.",
);

export const openPhaseAction: FormAction = change((posted) =>
  updatePhase(posted.asking, addressOf(posted), { opensAt: new Date().toISOString() }),
);

export const closePhaseAction: FormAction = change((posted) =>
  updatePhase(posted.asking, addressOf(posted), { closesAt: new Date().toISOString() }),
);

export const deletePhaseAction: FormAction = change((posted) => deletePhase(posted.asking, addressOf(posted)));

export const publishAction: FormAction = change((posted) => publishPhase(posted.asking, addressOf(posted)));

export const unpublishAction: FormAction = change((posted) => unpublishPhase(posted.asking, addressOf(posted)));

export const releaseGoldAction: FormAction = change(({ asking, task, text }) =>
  releaseGold(asking, task, text("split")),
);

export const cancelCorrectionAction: FormAction = change(({ asking, task, text }) =>
  cancelCorrection(asking, task, text("correction")),
);
