"use client";

import { type ReactNode, useId, useState } from "react";
import { instantOf, wallTime, type Zone } from "@/lib/zones";
import { Instant, useLocalZoneName } from "./instant";

interface InstantFieldProps {
  label: string;
  name: string;
  defaultValue?: string;
  /** Runs to the end of the minute that is typed. */
  deadline?: boolean;
  /** What leaving it empty means. */
  empty: string;
}

/** Posts an ISO instant, or nothing. One that was not edited goes back exactly as it came. */
export function InstantField({ label, name, defaultValue = "", deadline, empty }: InstantFieldProps): ReactNode {
  const id = useId();
  const local = useLocalZoneName();
  const [{ wall, zone, instant }, setState] = useState({
    wall: defaultValue && wallTime(defaultValue, "AoE"),
    zone: "AoE" as Zone,
    instant: defaultValue,
  });

  function edit(wall: string, zone: Zone): void {
    setState({ wall, zone, instant: wall && instantOf(wall, zone, deadline) });
  }

  return (
    <div className="field instant-field">
      <label htmlFor={id}>{label}</label>
      <input type="hidden" name={name} value={instant} />
      <div>
        <input
          id={id}
          type="datetime-local"
          min="2000-01-01T00:00"
          max="9998-12-31T23:59"
          value={wall}
          // What is typed before the script has started would be shown, but not sent.
          disabled={!local}
          aria-describedby={`${id}-reading`}
          onChange={({ target }) =>
            target.validity.valid ? edit(target.value, zone) : setState({ wall: target.value, zone, instant: "" })
          }
        />
        <select
          aria-label={`${label}: time zone`}
          value={zone}
          onChange={({ target }) => edit(instant && wall, target.value as Zone)}
        >
          <option value="AoE">AoE</option>
          <option value="UTC">UTC</option>
          {local && local !== "UTC" && <option value="local">{local}</option>}
        </select>
      </div>
      <p className="muted small" id={`${id}-reading`}>
        {instant ? <Instant at={instant} /> : empty}
      </p>
    </div>
  );
}
