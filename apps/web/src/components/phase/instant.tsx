"use client";

import { type ReactNode, useSyncExternalStore } from "react";
import { formatInstant } from "@/lib/zones";

/** Undefined on the server, which cannot know it. */
export function useLocalZoneName(): string | undefined {
  return useSyncExternalStore(
    () => () => {},
    () => Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " "),
    () => undefined,
  );
}

/** A moment that teams must not miss, on the reader's own clock and on the two that calls for papers use. */
export function Instant({ at }: { at: string }): ReactNode {
  const local = useLocalZoneName();
  return (
    <time className="instant" dateTime={at}>
      {local && local !== "UTC" && (
        <span>
          {formatInstant(at, "local")} <span title={local}>your time</span>{" "}
        </span>
      )}
      <span>{formatInstant(at, "UTC")} UTC </span>
      <span>
        {formatInstant(at, "AoE")} <abbr title="Anywhere on Earth, UTC−12">AoE</abbr>
      </span>
    </time>
  );
}
