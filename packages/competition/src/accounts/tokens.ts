import { defaultKeyHasher } from "@better-auth/api-key";
import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { Forbidden, NotSignedIn } from "../errors";
import { typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import type { TokenView } from "../views/team";
import { auth } from "./auth";
import { MAX_TOKEN_NAME, MAX_TOKENS_PER_PERSON } from "./limits";
import { requirePerson, viewerOf } from "./viewers";

const LAST_USE_PRECISION_MS = 60_000;

function teamOf(viewer: Viewer, { metadata }: { metadata: string | null }): Viewer["teams"][number] | undefined {
  const { teamId } = JSON.parse(metadata!) as { teamId: string };
  return viewer.teams.find(({ id }) => id === teamId);
}

export async function issueToken(userId: string, teamId: string, name: string): Promise<string> {
  return (await auth().createApiKey({ body: { userId, name, metadata: { teamId } } })).key;
}

/** The token is shown this once: only its hash is kept. */
export async function createToken(viewer: Viewer, teamId: string, typed: string): Promise<{ token: string }> {
  const user = requirePerson(viewer);
  if (!viewer.teams.some(({ id }) => id === teamId))
    throw new Forbidden("You can make tokens only for your own teams.");
  const name = typedLine(typed, "A token's name", { min: 1, max: MAX_TOKEN_NAME });
  if ((await db().apikey.count({ where: { referenceId: user.id } })) >= MAX_TOKENS_PER_PERSON) {
    throw new UsageError(`You have ${MAX_TOKENS_PER_PERSON} tokens, which is the limit. Revoke one first.`);
  }
  return { token: await issueToken(user.id, teamId, name) };
}

export async function listTokens(viewer: Viewer): Promise<TokenView[]> {
  const where = { referenceId: requirePerson(viewer).id };
  const keys = await db().apikey.findMany({ where, orderBy: { createdAt: "desc" } });
  return keys.flatMap((key) => {
    const team = teamOf(viewer, key);
    if (!team) return [];
    const times = { createdAt: key.createdAt.toISOString(), lastUsedAt: key.lastRequest?.toISOString() };
    return { id: key.id, name: key.name!, start: key.start!, teamId: team.id, team: team.name, ...times };
  });
}

export async function revokeToken(viewer: Viewer, id: string): Promise<void> {
  await db().apikey.deleteMany({ where: { id, referenceId: requirePerson(viewer).id } });
}

/** Looks the hash up itself, since the plugin's check commits two writes for every request. */
export async function tokenViewer(token: string): Promise<Viewer> {
  const key = await db().apikey.findUnique({
    where: { key: await defaultKeyHasher(token) },
    select: { id: true, referenceId: true, metadata: true, lastRequest: true },
  });
  const owner = key && (await viewerOf(key.referenceId));
  const team = owner && teamOf(owner, key);
  if (!team) throw new NotSignedIn("This API token is unknown or revoked. Make a new one on your account page.");
  if (Date.now() - Number(key.lastRequest) > LAST_USE_PRECISION_MS) {
    await db().apikey.updateMany({ where: { id: key.id }, data: { lastRequest: new Date() } });
  }
  return { user: owner.user, viaToken: true, teams: [team], organiser: false, organises: [] };
}
