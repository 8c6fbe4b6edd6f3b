import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { Forbidden } from "../errors";
import type { Viewer } from "../viewer";

/** The team that a viewer acts for. Only someone in several teams has to name it. */
export function chooseTeam({ teams }: Viewer, teamId: string | undefined): Viewer["teams"][number] {
  if (teams.length === 0) throw new Forbidden("Only a team can take part. Make one, or join one by invitation.");
  if (!teamId && teams.length > 1) {
    const choices = teams.map(({ id, name }) => `${id} (${name})`);
    throw new UsageError(`You are in several teams. Set the field "team" to ${listed(choices, "or")}.`);
  }
  const team = teamId ? teams.find(({ id }) => id === teamId) : teams[0];
  if (!team) throw new Forbidden("You cannot act for that team.");
  return team;
}
