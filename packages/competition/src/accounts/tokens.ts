import { defaultKeyHasher } from "@better-auth/api-key";
import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import { Forbidden, NotSignedIn } from "../errors";
import { typedLine } from "../typed-text";
import type { Viewer } from "../viewer";
import { auth } from "./auth";
import { MAX_TOKEN_NAME, MAX_TOKENS_PER_PERSON } from "./limits";
import { requirePerson, viewerOf } from "./viewers";

const LAST_USE_PRECISION_MS = 60_000;

export interface TokenView {
  id: string;
  name: string;
  /** Its first characters. */
  start: string;
  team?: string;
  task?: string;
  createdAt: string;
  lastUsedAt?: string;
}

/** A token acts for one team, or for the organisers of one task. */
type Scope = { teamId?: string; taskId?: string };

/** As much of a token's scope as its owner still has. */
function rightsOf(
  owner: Viewer,
  { metadata }: { metadata: string | null },
): Pick<Viewer, "teams" | "organises"> | undefined {
  const { teamId, taskId } = JSON.parse(metadata!) as Scope;
  const teams = owner.teams.filter(({ id }) => id === teamId);
  const organises = owner.organises.filter((id) => id === taskId);
  return teams.length + organises.length > 0 ? { teams, organises } : undefined;
}

async function newKey(userId: string, metadata: Scope, name: string): Promise<string> {
  return (await auth().createApiKey({ body: { userId, name, metadata } })).key;
}

export function issueToken(userId: string, teamId: string, name: string): Promise<string> {
  return newKey(userId, { teamId }, name);
}

/** The token is shown this once: only its hash is kept. */
async function createScoped(viewer: Viewer, scope: Scope, typed: string): Promise<{ token: string }> {
  const user = requirePerson(viewer);
  if (!rightsOf(viewer, { metadata: JSON.stringify(scope) })) {
    throw new Forbidden("You can make tokens only for your own teams, and for tasks that you organise.");
  }
  const name = typedLine(typed, "A token's name", { min: 1, max: MAX_TOKEN_NAME });
  if ((await db().apikey.count({ where: { referenceId: user.id } })) >= MAX_TOKENS_PER_PERSON) {
    throw new UsageError(`You have ${MAX_TOKENS_PER_PERSON} tokens, which is the limit. Revoke one first.`);
  }
  return { token: await newKey(user.id, scope, name) };
}

export function createToken(viewer: Viewer, teamId: string, name: string): Promise<{ token: string }> {
  return createScoped(viewer, { teamId }, name);
}

export function createOrganiserToken(viewer: Viewer, taskId: string, name: string): Promise<{ token: string }> {
  return createScoped(viewer, { taskId }, name);
}

export async function listTokens(viewer: Viewer): Promise<TokenView[]> {
  const where = { referenceId: requirePerson(viewer).id };
  const keys = await db().apikey.findMany({ where, orderBy: { createdAt: "desc" } });
  return keys.flatMap((key) => {
    const rights = rightsOf(viewer, key);
    if (!rights) return [];
    const times = { createdAt: key.createdAt.toISOString(), lastUsedAt: key.lastRequest?.toISOString() };
    return {
      id: key.id,
      name: key.name!,
      start: key.start!,
      team: rights.teams[0]?.name,
      task: rights.organises[0],
      ...times,
    };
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
  const rights = owner && rightsOf(owner, key);
  if (!rights) throw new NotSignedIn("This API token is unknown or revoked. Make a new one on your account page.");
  if (Date.now() - Number(key.lastRequest) > LAST_USE_PRECISION_MS) {
    await db().apikey.updateMany({ where: { id: key.id }, data: { lastRequest: new Date() } });
  }
  const previews = rights.teams.length > 0 ? owner.organises : [];
  return { user: owner.user, viaToken: true, organiser: false, previews, ...rights };
}
