import type { TeamRole } from "./views/team";

/** Who is asking. Every function that reads or changes the site takes one first. */
export interface Viewer {
  user?: { id: string; name: string; email: string };
  /** An API token acts for one team, and has none of its owner's other rights. */
  viaToken: boolean;
  teams: { id: string; name: string; role: TeamRole }[];
  /** Runs the site, and so organises its built-in tasks. */
  organiser: boolean;
  /** Ids of the other tasks that this person organises. */
  organises: string[];
  /** Ids of drafts that this person may try as a team would. */
  previews?: string[];
}

export const VISITOR: Viewer = { viaToken: false, teams: [], organiser: false, organises: [] };

/** An organiser who sees what a team would, in drafts too. */
export function asParticipant(viewer: Viewer): Viewer {
  return { ...viewer, organiser: false, organises: [], previews: [...viewer.organises, ...(viewer.previews ?? [])] };
}
