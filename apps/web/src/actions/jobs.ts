"use server";

import { cancelJob, retryJob } from "@stancebench/competition/jobs/control";
import { startReferenceRun } from "@stancebench/competition/jobs/references";
import { parseInput } from "@stancebench/competition/typed-text";
import { referenceRequestSchema } from "@stancebench/competition/views/job";
import { redirect } from "next/navigation";
import { change } from "./change";
import { type FormAction, numberOf } from "./form-state";

export const cancelJobAction: FormAction = change(({ asking, text }) => cancelJob(asking, text("job")));

export const retryJobAction: FormAction = change(({ asking, text }) => retryJob(asking, text("job")));

export const startRunAction: FormAction = change(async ({ asking, task, text, form }) => {
  const given = (name: string): string | undefined => text(name).trim() || undefined;
  const [system, variant] = text("system").split(" ");
  const request = parseInput(referenceRequestSchema, {
    system,
    variant,
    preset: given("preset"),
    subtask: given("subtask"),
    seed: numberOf(form, "seed") ?? undefined,
    set: given("set")?.split(/\s*\n\s*/),
    gpu: given("device") === "gpu",
  });
  redirect((await startReferenceRun(asking, task, request)).url);
});
