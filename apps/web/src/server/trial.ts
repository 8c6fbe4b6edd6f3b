import { asParticipant, type Viewer } from "@stancebench/competition/viewer";
import { parseCookies } from "better-auth/cookies";

/** Holds the id of the task whose organiser is trying it as a team. It only ever takes rights away. */
export const TRIAL_COOKIE = "stancebench.trial";

export function withTrial(viewer: Viewer, headers: Headers): Viewer {
  return parseCookies(headers.get("cookie") ?? "").get(TRIAL_COOKIE) ? asParticipant(viewer) : viewer;
}
