import { db } from "@stancebench/db/client";
import { findPhase } from "../tasks/phases";
import type { Viewer } from "../viewer";
import type { PhaseAddress } from "../views/board";
import type { EntryStatus } from "../views/entry";
import { visibility } from "../visibility";
import { deadlineOf, obstacleOf, teamRules } from "./admission";
import { exhaustion, quotaOf } from "./quota";

/** Whether a team can submit to a phase now, until when, and how often. */
export async function entryStatus(
  viewer: Viewer,
  address: PhaseAddress,
  teamId: string,
): Promise<EntryStatus | undefined> {
  const phase = await findPhase(viewer, address);
  if (!phase || !visibility(viewer, phase, { id: teamId, kind: "team" }).files) return undefined;
  const now = new Date();
  const [rules, quota] = await Promise.all([teamRules(db(), phase, teamId), quotaOf(db(), phase, teamId, now)]);
  const deadline = deadlineOf(phase, rules);
  return {
    obstacle: obstacleOf(phase, rules, now) ?? (quota.remaining === 0 ? exhaustion(quota).message : undefined),
    closesAt: deadline?.toISOString(),
    extended: deadline !== phase.closesAt,
    quota,
  };
}
