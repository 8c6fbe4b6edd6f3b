import { log } from "@stancebench/settings/log";
import { createTransport } from "nodemailer";
import { Unavailable } from "../errors";
import { type MailSettings, mailSettings } from "./settings";

const PATIENCE_MS = 10_000;

export interface Mail {
  to: string;
  subject: string;
  /** Plain text, so that a name in it cannot become markup. */
  paragraphs: string[];
}

function transportFor({ url }: MailSettings): ReturnType<typeof createTransport> {
  const address = new URL(url);
  const defaults = {
    connectionTimeout: PATIENCE_MS,
    greetingTimeout: PATIENCE_MS,
    socketTimeout: 2 * PATIENCE_MS,
    // Left to itself, nodemailer sends the password in the clear to a server that offers no STARTTLS.
    requireTLS: url.password !== "" && !["localhost", "127.0.0.1", "[::1]"].includes(url.hostname),
  };
  for (const [name, value] of Object.entries(defaults)) {
    if (!address.searchParams.has(name)) address.searchParams.set(name, String(value));
  }
  return createTransport(address.href);
}

/** Waits for the mail server to take the message, so that the sender learns of a failure. */
export async function sendMail({ to, subject, paragraphs }: Mail): Promise<void> {
  const settings = mailSettings()!;
  try {
    await transportFor(settings).sendMail({
      from: settings.from,
      // As an object, so that it is never read as a list of addresses.
      to: { name: "", address: to },
      subject,
      text: `${paragraphs.join("\n\n")}\n`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    log.info("Mail sent", { subject });
  } catch (error) {
    log.error("Mail could not be sent", { subject, cause: (error as Error).message });
    throw new Unavailable("The site could not send the email. Check the address and try again, or tell the organiser.");
  }
}
