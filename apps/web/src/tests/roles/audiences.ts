import { ROLES, type Role } from "./cast";
import type { State } from "./scene";

/** Who is let in, in each state of the task. */
export type Audience = (state: State) => readonly Role[];

export function by(states: Partial<Record<State, Audience>>, otherwise: Audience): Audience {
  return (state) => (states[state] ?? otherwise)(state);
}

// These do not depend on the task.
export const PUBLIC: Audience = () => ROLES;
export const SIGNED_IN: Audience = () => ROLES.filter((role) => role !== "visitor");
export const SITE_ORGANISER: Audience = () => ["foreign"];
export const ANY_ORGANISER: Audience = () => ["foreign", "organiser"];
export const NOBODY: Audience = () => [];

// A draft is its organiser's alone.
export const ORGANISER: Audience = () => ["organiser"];
export const EVERYONE: Audience = by({ draft: ORGANISER }, PUBLIC);
export const TEAM: Audience = by({ draft: ORGANISER }, () => ["member", "organiser"]);
export const ANALYSTS: Audience = by({ published: PUBLIC }, ORGANISER);
/** The team until its deadline, which has passed once the results are published. */
export const TEAM_IN_TIME: Audience = by({ published: ORGANISER }, TEAM);
export const TEAM_UNTIL_PUBLISHED: Audience = by({ published: PUBLIC }, TEAM);
export const ANY_TEAM: Audience = by({ draft: NOBODY }, () => ["member", "rival"]);
export const ANY_TEAM_IN_TIME: Audience = by({ published: NOBODY }, ANY_TEAM);
