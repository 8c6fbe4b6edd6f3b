import type { Result } from "./measure";

export const GROUPS: Record<string, () => Promise<Result[]>> = {
  scoring: async () => (await import("./scoring/group")).scoringGroup(),
  statistics: async () => (await import("./statistics/group")).statisticsGroup(),
  training: async () => (await import("./training/group")).trainingGroup(),
};
