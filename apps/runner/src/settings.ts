import { hostname, totalmem } from "node:os";
import { UsageError } from "@stancebench/core/errors";
import * as z from "zod";

const GIBIBYTE = 2 ** 30;
const amount = z.coerce.number({ error: "give a number" }).positive("give a number above 0");

const variablesSchema = z.object({
  STANCEBENCH_RUNNER_NAME: z.string().max(100).optional(),
  STANCEBENCH_DEVICE: z.enum(["auto", "cpu", "gpu"]).default("auto"),
  STANCEBENCH_JOBS: z.enum(["all", "models", "training", "none"]).default("all"),
  STANCEBENCH_MODEL_MINUTES: amount.default(120),
  STANCEBENCH_MODEL_GIB: amount.default(8),
  STANCEBENCH_TRAINING_HOURS: amount.default(72),
  STANCEBENCH_TRAINING_GIB: amount.optional(),
  STANCEBENCH_LEASE_SECONDS: amount.min(3).default(45),
});

export interface Limits {
  seconds: number;
  memoryBytes: number;
}

export interface RunnerSettings {
  name: string;
  device: "auto" | "cpu" | "gpu";
  /** The long jobs that it takes. It always takes short ones. */
  jobs: "all" | "models" | "training" | "none";
  /** Of one attempt. */
  limits: Record<"model" | "reference", Limits>;
  /** How long its jobs stay its own after it falls silent. */
  leaseSeconds: number;
}

export function readRunnerSettings(env: Record<string, string | undefined> = process.env): RunnerSettings {
  const parsed = variablesSchema.safeParse(Object.fromEntries(Object.entries(env).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new UsageError(parsed.error.issues.map(({ path, message }) => `${String(path[0])}: ${message}.`).join(" "));
  }
  const given = parsed.data;
  const mostMemory = 0.9 * Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const memory = (gibibytes = Infinity): number => Math.min(mostMemory, gibibytes * GIBIBYTE);
  return {
    name: given.STANCEBENCH_RUNNER_NAME ?? hostname(),
    device: given.STANCEBENCH_DEVICE,
    jobs: given.STANCEBENCH_JOBS,
    limits: {
      model: { seconds: given.STANCEBENCH_MODEL_MINUTES * 60, memoryBytes: memory(given.STANCEBENCH_MODEL_GIB) },
      reference: {
        seconds: given.STANCEBENCH_TRAINING_HOURS * 3_600,
        memoryBytes: memory(given.STANCEBENCH_TRAINING_GIB),
      },
    },
    leaseSeconds: given.STANCEBENCH_LEASE_SECONDS,
  };
}
