import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { listTasks } from "@stancebench/tasks/catalogue";
import { NotSignedIn } from "../errors";
import { makeVersions, type TaskData, writeContent } from "../tasks/install";
import type { Viewer } from "../viewer";
import { recorder } from "./audit";
import { phaseDefaults } from "./phases";

/** They would be taken for the site's own pages under /tasks. */
export const RESERVED_IDS: string[] = ["new", "import"];

/** Stores a new task as a draft that the viewer organises. The caller decides who may do so. */
export async function hostTask(viewer: Viewer, given: TaskData): Promise<void> {
  if (!viewer.user) throw new NotSignedIn("Sign in first.");
  const userId = viewer.user.id;
  const { task } = given;
  const taken = new UsageError(`The id "${task.id}" is taken. Choose another.`);
  if ([...RESERVED_IDS, ...listTasks().map(({ id }) => id)].includes(task.id)) throw taken;
  const versions = makeVersions(given);
  const phases = given.phases.map((phase) => {
    const set = Object.entries(phase).filter(([, value]) => value !== undefined);
    const parts = Boolean(versions.get(phase.splitName)?.privateSignature);
    return { ...phase, ...phaseDefaults(phase.board, parts), ...Object.fromEntries(set) };
  });
  await db().$transaction(async (transaction) => {
    const data = { id: task.id, definition: task, builtIn: false, draft: true, state: "ready" } as const;
    if ((await transaction.task.createMany({ data, skipDuplicates: true })).count === 0) throw taken;
    await writeContent(transaction, { ...given, phases }, versions);
    await transaction.taskRole.create({ data: { taskId: task.id, userId, role: "organiser" } });
    await recorder(transaction, viewer, task.id)("create-task", "Created the task as a draft");
  });
}
