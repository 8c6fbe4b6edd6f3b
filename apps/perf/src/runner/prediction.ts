import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withoutLabels } from "@stancebench/core/item";
import { silentProgress } from "@stancebench/core/progress";
import { formatCount } from "@stancebench/core/wording";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { predictWithModel } from "@stancebench/systems/evaluate/predict";
import { findTask } from "@stancebench/tasks/catalogue";
import { loadItems } from "@stancebench/tasks/items";
import { formatSeconds, type Result } from "../measure";
import { installPeers, runPeer } from "../python";

const BACKBONE = "sentence-transformers/all-MiniLM-L6-v2";

interface PeerRun {
  seconds: number;
  results: { label: string; score: number }[];
}

/** Each side loads the same saved classifier, tokenises and labels, on the CPU. Neither's start-up is timed. */
export async function predictionResults(rows = Infinity): Promise<Result[]> {
  installPeers(["torch", "transformers"]);
  process.env.STANCEBENCH_DEVICE = "cpu";
  await loadRuntime();
  const task = findTask("smm4h2022");
  const { id: subtask, labels } = task.subtasks[0]!;
  const items = (await loadItems(task, "test")).slice(0, rows).map(withoutLabels);
  const scratch = mkdtempSync(join(tmpdir(), "stancebench-perf-"));
  try {
    const [pairs, folder] = [join(scratch, "pairs.json"), join(scratch, "model")];
    writeFileSync(pairs, JSON.stringify(items.map(({ text, fields }) => ({ text, text_pair: fields.claim }))));
    const peer = runPeer<PeerRun>("pipeline_prediction.py", [BACKBONE, pairs, folder, ...labels]);

    const began = performance.now();
    const context = { progress: silentProgress, signal: new AbortController().signal };
    const { answers } = await predictWithModel(
      { source: { folder }, spec: { subtask }, task, items, scratch },
      context,
    );
    const seconds = (performance.now() - began) / 1000;

    const same = answers[subtask]!.filter(({ label }, at) => label === peer.results[at]!.label).length;
    const gap = Math.max(
      ...answers[subtask]!.map(({ confidence }, at) => Math.abs(confidence! - peer.results[at]!.score)),
    );
    return [
      {
        name: `a submitted MiniLM labels ${formatCount(items.length)} SMM4H test rows`,
        ratio: peer.seconds / seconds,
        goal: 2,
        ours: formatSeconds(seconds),
        peer: formatSeconds(peer.seconds),
        note: `${formatCount(same)} labels as the pipeline's; confidences within ${gap.toExponential(0)}`,
      },
    ];
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
