import type { Result } from "./measure";

export const GROUPS: Record<string, () => Promise<Result[]>> = {
  scoring: async () => (await import("./scoring/group")).scoringGroup(),
  site: async () => (await import("./site/group")).siteGroup(),
  statistics: async () => (await import("./statistics/group")).statisticsGroup(),
  training: async () => (await import("./training/group")).trainingGroup(),
  bfloat16: async () => (await import("./training/zhegu")).bfloat16Results(),
  runner: async () => (await import("./runner/group")).runnerGroup(),
  growth: async () => (await import("./growth/group")).growthGroup(),
};
