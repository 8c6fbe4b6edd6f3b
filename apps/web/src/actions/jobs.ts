"use server";

import { cancelJob, retryJob } from "@stancebench/competition/jobs/control";
import { startReferenceRun } from "@stancebench/competition/jobs/references";
import { referenceRequestSchema } from "@stancebench/competition/views/job";
import { UsageError } from "@stancebench/core/errors";
import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { viewer } from "@/server/session";
import { attempt, type FormState, textOf } from "./form-state";

export async function cancelJobAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await cancelJob(await viewer(), textOf(form, "job"));
    refresh();
    return {};
  });
}

export async function retryJobAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    await retryJob(await viewer(), textOf(form, "job"));
    refresh();
    return {};
  });
}

export async function startRunAction(_: FormState, form: FormData): Promise<FormState> {
  return attempt(async () => {
    const given = (name: string): string | undefined => textOf(form, name).trim() || undefined;
    const [system, variant] = textOf(form, "system").split(" ");
    const request = referenceRequestSchema.safeParse({
      system,
      variant,
      preset: given("preset"),
      subtask: given("subtask"),
      seed: given("seed") && Number(given("seed")),
      set: given("set")?.split(/\s*\n\s*/),
      gpu: given("device") === "gpu",
    });
    if (!request.success) {
      throw new UsageError(
        request.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join(" "),
      );
    }
    redirect((await startReferenceRun(await viewer(), textOf(form, "task"), request.data)).url);
  });
}
