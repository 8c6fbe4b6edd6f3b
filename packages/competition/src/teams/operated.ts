import { randomUUID } from "node:crypto";
import { issueToken } from "../accounts/tokens";
import { teamName } from "./names";
import { insertTeam } from "./teams";

/** A team made by the site's operator. Its owner is an account with no password, which exists to hold the token. */
export async function addTeam(typed: string): Promise<{ team: string; teamId: string; token: string }> {
  const name = teamName(typed);
  const userId = randomUUID();
  const team = await insertTeam(name, { create: { id: userId, name, email: `${userId}@teams.invalid` } });
  return { team: team.name, teamId: team.id, token: await issueToken(userId, team.id, "admin add-team") };
}
