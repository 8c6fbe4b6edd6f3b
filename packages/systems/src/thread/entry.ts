import { jointSubtasks } from "../conversations/subtasks";
import type { PaperScore, SystemEntry } from "../harness/system";
import { configSchema, presets, type ThreadConfig } from "./config";

function onTest(subtask: string, value: number, note: string): PaperScore {
  return { task: "rumoureval2019", split: "test", subtask, metric: "macro_f1", value, note };
}

export const thread: SystemEntry<ThreadConfig> = {
  name: "thread",
  summary: "A transformer that reads each post with its parent and source; veracity from the thread's stances",
  defaultTask: "rumoureval2019",
  subtasksOf: (task) => Object.values(jointSubtasks(task) ?? {}),
  configSchema,
  presets,
  paper: [
    onTest("stance", 0.4929, "organisers' baseline"),
    onTest("stance", 0.6187, "2019 winner"),
    onTest("veracity", 0.3364, "organisers' baseline"),
    onTest("veracity", 0.5765, "2019 winner"),
  ],
  load: async () => (await import("./run")).runThread,
  loadPredictor: async () => (await import("./predict")).predictWithThread,
};
