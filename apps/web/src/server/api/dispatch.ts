import { NotFound, NotSignedIn } from "@stancebench/competition/errors";
import { requirePhase, requireReadyTask } from "@stancebench/competition/tasks/phases";
import { parseInput } from "@stancebench/competition/typed-text";
import type { Viewer } from "@stancebench/competition/viewer";
import { UsageError } from "@stancebench/core/errors";
import * as z from "zod";
import { clientAddress, RATE_LIMITS } from "../rate-limits";
import { authenticate } from "./authenticate";
import { readJson } from "./json-body";
import { errorReply, failureReply } from "./replies";
import type { Route } from "./route";
import { ROUTES } from "./routes/all";

type Params = Record<string, string>;

function matchPath({ path }: Route, segments: string[]): Params | undefined {
  const pattern = path.split("/").slice(2);
  if (pattern.length !== segments.length) return undefined;
  const params: Params = {};
  for (const [at, part] of pattern.entries()) {
    if (part.startsWith("{")) params[part.slice(1, -1)] = segments[at]!;
    else if (part !== segments[at]) return undefined;
  }
  return params;
}

function parseQuery({ query = z.object() }: Route, search: URLSearchParams): Record<string, unknown> {
  const given = Object.entries(query.shape).map(([name, field]) => [
    name,
    field instanceof z.ZodArray ? search.getAll(name) : search.get(name) || undefined,
  ]);
  const parsed = query.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  throw new UsageError(parsed.error.issues.map(({ path, message }) => `?${String(path[0])}: ${message}.`).join(" "));
}

/** Says what is wrong with the task or the phase in an address, after waiting for a task that is still loading. */
async function requireAddress(viewer: Viewer, { task, phase }: Params): Promise<void> {
  if (task && phase) await requirePhase(viewer, { task, phase });
  else if (task) await requireReadyTask(viewer, task);
}

async function answer(request: Request, segments: string[]): Promise<Response> {
  await RATE_LIMITS.requestsByAddress.spend(clientAddress(request.headers));
  const matching = ROUTES.filter((route) => matchPath(route, segments));
  if (matching.length === 0) throw new NotFound("There is no such route. /api/v1/openapi.json lists them all.");
  const route = matching.find(({ method }) => method === (request.method === "HEAD" ? "GET" : request.method));
  if (!route) {
    const allowed = matching.map(({ method }) => method).join(", ");
    return errorReply(405, `This route takes ${allowed}.`, { Allow: allowed });
  }
  const viewer = await authenticate(request);
  if (route.signedIn && !viewer.user) {
    throw new NotSignedIn('Send an API token, as "Authorization: Bearer TOKEN". Your account page makes one.');
  }
  const params = matchPath(route, segments)!;
  const body = route.body ? parseInput(route.body, await readJson(request)) : {};
  const call = { request, viewer, params, body, query: parseQuery(route, new URL(request.url).searchParams) };
  const result = (await route.handle(call)) ?? (await requireAddress(viewer, params).then(() => route.handle(call)));
  if (!result) throw new NotFound("There is nothing here, or it is not yours to see.");
  return result instanceof Response ? result : Response.json(result);
}

export async function dispatch(request: Request, context: { params: Promise<{ path: string[] }> }): Promise<Response> {
  const response = await answer(request, (await context.params).path).catch(failureReply);
  // What a reply holds depends on who asked.
  response.headers.set("Cache-Control", "private, no-store");
  return response;
}
