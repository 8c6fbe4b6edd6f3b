import type { Subtask, Task } from "@stancebench/core/task";

export interface JointSubtasks {
  stance: Subtask;
  veracity: Subtask;
}

/** The joint model needs labelled posts, and threads whose label may be withheld. */
export function jointSubtasks({ subtasks }: Task): JointSubtasks | undefined {
  const stance = subtasks.find(({ unit }) => unit === "item");
  const veracity = subtasks.find(({ unit, confidence }) => unit === "thread" && confidence);
  return stance && veracity && { stance, veracity };
}
