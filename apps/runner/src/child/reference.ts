import { join } from "node:path";
import type { JobResult } from "@stancebench/competition/jobs/results";
import type { Progress } from "@stancebench/core/progress";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { findSystem } from "@stancebench/systems/catalogue";
import { runBench } from "@stancebench/systems/harness/bench";
import { withoutPaths } from "@stancebench/systems/harness/keep-reference";
import { nameOf } from "@stancebench/systems/harness/naming";
import { planOnData } from "@stancebench/systems/harness/plan";
import type { Preset } from "@stancebench/systems/harness/system";
import { KEPT_FOLDER, type ReferenceInput } from "./protocol";

export async function runReference(
  { request, task, train, dev, test, folder }: ReferenceInput,
  context: { progress: Progress; signal: AbortSignal },
): Promise<JobResult> {
  const kept = join(folder, KEPT_FOLDER);
  const items = { train, dev, test: test.map((item) => ({ ...item, labels: {} })) };
  const plan = await planOnData(
    findSystem(request.system),
    { ...request, preset: request.preset as Preset, devOnly: true, out: join(kept, "run") },
    { ...task, folder, data: { loader: "table", files: {}, columns: {}, fields: [] } },
    async (split) => items[split],
  );
  // Finished stages, such as pre-training, go to the cache. It is the job's own so that they travel with the rest.
  const run = (await runBench(plan, { ...context, cache: join(kept, "cache") }))[0]!;
  const files = (["dev", "test"] as const).map((split) => {
    const { name, bytes } = writePredictions(task, items[split], run.output[split]);
    return { split, name, base64: Buffer.from(bytes).toString("base64") };
  });
  const record = withoutPaths(run.record);
  return { files, reference: { name: nameOf(plan, run.plan), note: record.command, run: record } };
}
