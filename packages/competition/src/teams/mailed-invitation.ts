import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { requireVerified } from "../accounts/verification";
import { mailInvitation, recipient } from "../mail/messages";
import { mailIsOn } from "../mail/settings";
import { sha256 } from "../secrets";
import type { Viewer } from "../viewer";
import { invite } from "./invitations";
import { requireOwner } from "./teams";

/** `charge` counts the message against a rate limit. An invitation that could not be sent is not left open. */
export async function mailedInvitation(
  viewer: Viewer,
  teamId: string,
  typed: string,
  charge: () => Promise<void>,
): Promise<void> {
  requireOwner(viewer, teamId);
  if (!mailIsOn()) throw new UsageError("This site sends no email. Create a link, and send it yourself.");
  const to = recipient(typed);
  await requireVerified(viewer);
  await charge();
  const { name, email } = viewer.user!;
  const team = viewer.teams.find(({ id }) => id === teamId)!;
  const { path } = await invite(viewer, teamId, to.slice(0, 100));
  try {
    await mailInvitation({ to, from: `${name} (${email})`, what: `join the team "${team.name}"`, path });
  } catch (error) {
    await db().invitation.deleteMany({ where: { secretHash: sha256(path.split("/").at(-1)!) } });
    throw error;
  }
}
