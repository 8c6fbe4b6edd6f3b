import { UsageError } from "@stancebench/core/errors";

export interface MailSettings {
  url: URL;
  from: string;
}

export function mailSettings(): MailSettings | undefined {
  const { SMTP_URL: url, STANCEBENCH_MAIL_FROM: from } = process.env;
  if (!url) return undefined;
  // The message leaves the value out, since it holds a password.
  if (!/^smtps?:\/\/[^/]/.test(url) || !URL.canParse(url)) {
    throw new UsageError("Write SMTP_URL like smtp://USER:PASSWORD@HOST:587, with / ? # and % percent-encoded.");
  }
  if (!from?.includes("@")) {
    throw new UsageError('With SMTP_URL, set STANCEBENCH_MAIL_FROM too, such as "Our task <tasks@example.org>".');
  }
  return { url: new URL(url), from };
}

export function mailIsOn(): boolean {
  return mailSettings() !== undefined;
}
