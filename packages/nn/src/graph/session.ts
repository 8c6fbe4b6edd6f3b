import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Failure } from "@stancebench/core/errors";
import { runtime, type Target } from "../runtime/runtime";
import { type GraphNode, SAVED_MODEL_TAG, savedModelText } from "./graph";
import { upload, uploadText } from "./handles";
import type { AnyHostTensor, HostTensor } from "./tensor";

/** graph_options.rewrite_options.remapping = OFF. The remapper would fuse products with biases, and hide both from XLA. */
const NO_REMAPPING = "520452027002";

/** Adds intra_op_parallelism_threads (field 2, one byte) to the ConfigProto of a session that `open` makes. */
function configured({ xla }: Target, lanes: number, open: () => number): number {
  const { STANCEBENCH_TF_SESSION: usual, TF_NUM_INTRAOP_THREADS: threads } = process.env;
  const each = Math.min(Math.ceil(Number(threads) / lanes), 127);
  process.env.STANCEBENCH_TF_SESSION = usual + Buffer.of(0x10, each).toString("hex") + (xla ? NO_REMAPPING : "");
  try {
    return open();
  } finally {
    process.env.STANCEBENCH_TF_SESSION = usual;
  }
}

/** Each release makes the next step fault its scratch pages in again, which takes a large model seconds. */
const RELEASE_EVERY_MS = 60_000;
let releasedAt = 0;

/**
 * Small blocks split the holes that aligned scratch buffers leave, so glibc takes fresh memory for later ones. Left
 * alone, a training's heap gathers a megabyte or more of free but resident pages at every step.
 */
function releaseIfDue(): void {
  if (performance.now() - releasedAt < RELEASE_EVERY_MS) return;
  runtime().releaseFreeMemory();
  releasedAt = performance.now();
}

/** An op list, loaded into native TensorFlow. */
export class Session {
  readonly #id: number;

  constructor(nodes: readonly GraphNode[], target: Target = runtime().target, lanes = 1) {
    const folder = mkdtempSync(join(tmpdir(), "stancebench-graph-"));
    try {
      writeFileSync(join(folder, "saved_model.pbtxt"), savedModelText(nodes, target));
      this.#id = configured(target, lanes, () => runtime().binding.loadSavedModel(folder, SAVED_MODEL_TAG));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }

  /** The first run of each set of feeds and fetches is slower, as TensorFlow prepares it. */
  run(feeds: ReadonlyMap<string, AnyHostTensor | string>, fetches: readonly string[]): HostTensor[] {
    const { binding } = runtime();
    const handles: number[] = [];
    try {
      for (const feed of feeds.values()) handles.push(typeof feed === "string" ? uploadText(feed) : upload(feed));
      const results = binding.runSavedModel(this.#id, [...handles], [...feeds.keys()].join(), fetches.join());
      handles.push(...results.map(({ id }) => id));
      return results.map(({ id, shape }) => ({ shape, data: binding.tensorDataSync(id) as Float32Array }));
    } catch (error) {
      if (!/OOM when allocating|Out of memory while trying to allocate/.test(String(error))) throw error;
      throw new Failure("TensorFlow ran out of memory. Use a smaller batch or a smaller model.");
    } finally {
      for (const id of handles) binding.deleteTensor(id);
      releaseIfDue();
    }
  }

  close(): void {
    runtime().binding.deleteSavedModel(this.#id);
  }
}
