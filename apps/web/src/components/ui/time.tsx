import type { ReactNode } from "react";

const day = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });
const clock = new Intl.DateTimeFormat("en-GB", { timeStyle: "short", timeZone: "UTC" });

/** In UTC, so that everyone who follows a link reads the same page. */
export function Time({ at, exact = false }: { at: Date | string; exact?: boolean }): ReactNode {
  const date = new Date(at);
  const full = `${day.format(date)}, ${clock.format(date)} UTC`;
  return (
    <time dateTime={date.toISOString()} title={exact ? undefined : full}>
      {exact ? full : day.format(date)}
    </time>
  );
}
