import type { PhaseAddress } from "@stancebench/competition/views/board";
import { type QueryValues, withQuery } from "./query";

export type TaskTab =
  "" | "leaderboard" | "submit" | "models" | "runs" | "compare" | "items" | "entry" | "results" | "console";

export function taskPath(task: string, tab: TaskTab = "", query: QueryValues = {}): string {
  return withQuery(`/tasks/${task}${tab && `/${tab}`}`, query);
}

export type ConsoleTab =
  "" | "settings" | "phases" | "teams" | "uploads" | "announcements" | "gold" | "closing" | "audit";

export function consolePath(task: string, tab: ConsoleTab | `teams/${string}` = "", query: QueryValues = {}): string {
  return withQuery(`/tasks/${task}/console${tab && `/${tab}`}`, query);
}

export type SubmissionTab = "" | "analysis" | "items" | "training";

export function submissionPath(id: string, tab: SubmissionTab = "", query: QueryValues = {}): string {
  return withQuery(`/submissions/${id}${tab && `/${tab}`}`, query);
}

export function teamPath(id: string, query: QueryValues = {}): string {
  return withQuery(`/teams/${id}`, query);
}

export function phaseApiPath({ task, phase }: PhaseAddress, rest: string, query: QueryValues = {}): string {
  return withQuery(`/api/v1/tasks/${task}/phases/${phase}/${rest}`, query);
}

export function taskApiPath(task: string, rest: string): string {
  return `/api/v1/tasks/${task}/${rest}`;
}
