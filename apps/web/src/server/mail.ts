import { needsVerification, sendVerification } from "@stancebench/competition/accounts/verification";
import type { Viewer } from "@stancebench/competition/viewer";
import { headers } from "next/headers";
import { clientAddress, RATE_LIMITS } from "./rate-limits";

/** Keeps the site from being used to flood an inbox. */
export async function limitMail(recipient: string): Promise<void> {
  const address = clientAddress(await headers());
  await RATE_LIMITS.mailsByAddress.spend(address);
  // By sender too, so that a stranger cannot use up someone's password resets.
  await RATE_LIMITS.mailsToOnePerson.spend(`${address} ${recipient}`);
}

export async function mailVerification(viewer: Viewer): Promise<void> {
  if (!(await needsVerification(viewer))) return;
  await limitMail(viewer.user!.email);
  await sendVerification(viewer);
}
