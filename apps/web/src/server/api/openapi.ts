import { OpenApiGeneratorV31, type ResponseConfig, type RouteConfig } from "@asteasolutions/zod-to-openapi";
import { VERSION } from "@stancebench/settings/installation";
import * as z from "zod";
import { errorSchema } from "./replies";
import type { Reply, Route } from "./route";

export type OpenApiDocument = ReturnType<OpenApiGeneratorV31["generateDocument"]>;

function describeReply(reply: Reply): ResponseConfig {
  const content =
    "json" in reply
      ? { "application/json": { schema: reply.json } }
      : reply.mediaTypes && Object.fromEntries(reply.mediaTypes.map((type) => [type, {}]));
  return { description: reply.description, content };
}

function describeRoute({
  method,
  path,
  summary,
  description,
  query,
  form,
  body,
  signedIn,
  replies,
}: Route): RouteConfig {
  const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => name!);
  const schema = form ?? body;
  const failure = { description: "What went wrong, and the fix.", json: errorSchema };
  const responses = Object.entries({ ...replies, "4XX": failure, "5XX": failure });
  return {
    method: method.toLowerCase() as RouteConfig["method"],
    path,
    summary,
    description,
    security: signedIn ? [{ token: [] }] : [{}, { token: [] }],
    request: {
      params: z.object(Object.fromEntries(names.map((name) => [name, z.string()]))),
      query,
      body: schema && { required: true, content: { [form ? "multipart/form-data" : "application/json"]: { schema } } },
    },
    responses: Object.fromEntries(responses.map(([status, reply]) => [status, describeReply(reply)])),
  };
}

export function describeApi(routes: Route[]): OpenApiDocument {
  const generator = new OpenApiGeneratorV31([
    {
      type: "component",
      componentType: "securitySchemes",
      name: "token",
      component: { type: "http", scheme: "bearer" },
    },
    ...routes.map((route) => ({ type: "route" as const, route: describeRoute(route) })),
  ]);
  return generator.generateDocument({
    openapi: "3.1.0",
    info: {
      title: "Stancebench",
      version: VERSION,
      description: "Tasks, submissions, leaderboards and their analysis.",
    },
  });
}
