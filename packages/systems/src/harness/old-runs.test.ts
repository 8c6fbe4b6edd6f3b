import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { silentProgress } from "@stancebench/core/progress";
import { readRunRecord } from "@stancebench/tasks/run-record";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it } from "vitest";
import { majority } from "../majority/entry";
import { runBench } from "./bench";
import { planBench } from "./plan";
import { readRunTask } from "./run-task";

const recorded = fileURLToPath(new URL("recorded/run-format-1", import.meta.url));
const task = fileURLToPath(new URL("../../../tasks/src/authoring/recorded/task-format-1", import.meta.url));
const scratch = scratchFolder();

it("opens a run folder of format 1, and scores it again without running it", async () => {
  const out = join(scratch, "run");
  cpSync(recorded, out, { recursive: true });
  const unable = { ...majority, load: () => Promise.reject(new Error("The run was started again.")) };
  const plan = await planBench(unable, { task, out, preset: "cpu" }, {});
  const [run] = await runBench(plan, {
    cache: scratch,
    progress: silentProgress,
    signal: new AbortController().signal,
  });
  const scoresOf = ({ reports }) => reports.map(({ scores }) => scores);
  expect(scoresOf(run.record)).toEqual(scoresOf(readRunRecord(recorded)));
  expect(readRunTask(recorded).task.id).toBe("format-1");
});
