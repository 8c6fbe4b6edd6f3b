import { UsageError } from "@stancebench/core/errors";
import * as z from "zod";
import { INVITATION_DAYS, LINK_HOURS } from "../accounts/limits";
import { mailedLink } from "../public-url";
import { sendMail } from "./send";

export function mailVerification(to: string, path: string): Promise<void> {
  return sendMail({
    to,
    subject: "Confirm your email address",
    paragraphs: [
      `Open this link within ${LINK_HOURS.verify} hours to confirm the address of your Stancebench account:`,
      mailedLink(path),
      "If you did not sign up, ignore this message.",
    ],
  });
}

export function mailPasswordReset(to: string, path: string): Promise<void> {
  return sendMail({
    to,
    subject: "Reset your password",
    paragraphs: [
      `Open this link within ${LINK_HOURS.mailedReset} hours to choose a new password for your Stancebench account:`,
      mailedLink(path),
      "If you did not ask for this, ignore this message. Your password has not changed.",
    ],
  });
}

export function recipient(typed: string): string {
  const address = z.email().safeParse(typed.trim()).data;
  if (!address) throw new UsageError("That is not an email address. Write one, like name@example.org.");
  return address;
}

/** `what` follows "invites you to", as in `join the team "Owls"`. */
export function mailInvitation(invitation: { to: string; from: string; what: string; path: string }): Promise<void> {
  const { to, from, what, path } = invitation;
  return sendMail({
    to: recipient(to),
    subject: "An invitation on Stancebench",
    paragraphs: [
      `${from} invites you to ${what}. This link works once, within ${INVITATION_DAYS} days:`,
      mailedLink(path),
      "If you did not expect this, ignore this message.",
    ],
  });
}
