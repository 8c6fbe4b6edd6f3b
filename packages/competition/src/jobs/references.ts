import { randomUUID } from "node:crypto";
import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { Unavailable } from "../errors";
import { organise } from "../hosting/authority";
import { chooseSubtask, phasesOf, requireReadyTask } from "../tasks/phases";
import { oneLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { JobView, Lane, ReferenceRequest } from "../views/job";
import { getJob } from "./read";
import { offeredSystems } from "./runners";
import { issueTicket } from "./tickets";

function requireOneOf(what: string, name: string, choices: string[]): void {
  if (choices.includes(name)) return;
  const advice = choices.length > 0 ? `Choose ${listed(choices, "or")}.` : "This system has none.";
  throw new UsageError(`There is no ${what} "${name}". ${advice}`);
}

/** Settings, and whether the system suits the task, are checked by the runner, which fails the job at once. */
async function checkRequest(taskId: string, { system, preset, variant, subtask }: ReferenceRequest): Promise<void> {
  const systems = await offeredSystems();
  if (systems.length === 0) throw new Unavailable("No runner has ever served this site. Start one first.");
  const names = systems.map(({ name }) => name);
  requireOneOf("system", system, names);
  const { presets, variants } = systems[names.indexOf(system)]!;
  requireOneOf("preset", preset, presets);
  if (variant !== undefined) requireOneOf("variant", variant, variants);
  const [phase] = await phasesOf(taskId);
  if (!phase) throw new UsageError("This task has no phase, so there is no board for the run to join.");
  chooseSubtask(phase.task, subtask);
}

/** Queues a reference system's training on a task. Its predictions join the boards of the dev and test splits. */
export async function startReferenceRun(viewer: Viewer, taskId: string, request: ReferenceRequest): Promise<JobView> {
  await requireReadyTask(viewer, taskId);
  const id = randomUUID();
  const { system, preset, variant, subtask, seed, gpu } = request;
  const words = [system, variant, preset, subtask, seed !== undefined && `seed ${seed}`];
  const title = oneLine(words.filter(Boolean).join(", "));
  const lane: Lane = gpu ? "gpu-training" : "training";
  await organise(viewer, taskId, async (transaction, record) => {
    await checkRequest(taskId, request);
    await transaction.job.create({
      data: { id, kind: "reference", lane, taskId, userId: viewer.user?.id, title, request, createdAt: new Date() },
    });
    await issueTicket(transaction, id);
    await record("start-run", `Started the reference run ${title}`);
  });
  return (await getJob(viewer, id))!;
}
