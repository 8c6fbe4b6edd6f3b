/** `local` is the browser's own. */
export type Zone = "local" | "UTC" | "AoE";

const MINUTE = 60_000;
const MINUTES_BEHIND_UTC = { UTC: 0, AoE: 12 * 60 };

/** What a clock in the zone reads, as a `datetime-local` field holds it. */
export function wallTime(instant: string, zone: Zone): string {
  const date = new Date(instant);
  const behind = zone === "local" ? date.getTimezoneOffset() : MINUTES_BEHIND_UTC[zone];
  return new Date(date.getTime() - behind * MINUTE).toISOString().slice(0, 16);
}

/** A deadline of 23:59 includes 23:59:30, so `through` gives the last instant of the minute. */
export function instantOf(wall: string, zone: Zone, through = false): string {
  const start = zone === "local" ? Date.parse(wall) : Date.parse(`${wall}Z`) + MINUTES_BEHIND_UTC[zone] * MINUTE;
  return new Date(start + (through ? MINUTE - 1 : 0)).toISOString();
}

const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];

/** Not `Intl`, whose spelling differs between the server and a browser. */
export function formatInstant(instant: string, zone: Zone): string {
  const [year, month, day, time] = wallTime(instant, zone).split(/[-T]/);
  return `${Number(day)} ${MONTHS[Number(month) - 1]} ${year}, ${time}`;
}
