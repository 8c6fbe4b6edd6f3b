import type { Viewer } from "@stancebench/competition/viewer";
import type * as z from "zod";

type Parameters<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | Parameters<Rest> : never;

interface Call<Path, Query, Body> {
  request: Request;
  viewer: Viewer;
  params: Record<Parameters<Path>, string>;
  query: Query;
  body: Body;
}

/** A JSON body's model, or a download's media types, or neither for an empty reply. */
export type Reply = { description: string; json: z.ZodType } | { description: string; mediaTypes?: string[] };

export interface Route<
  Path extends string = string,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodObject = z.ZodObject,
> {
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: Path;
  summary: string;
  description?: string;
  query?: Query;
  /** A JSON body. */
  body?: Body;
  /** A multipart body's fields. */
  form?: z.ZodObject;
  /** Needs a token or a session. */
  signedIn?: boolean;
  /** By status. */
  replies: Record<number, Reply>;
  /** A plain value is sent as JSON. `undefined` is a 404, for what is hidden just as for what is missing. */
  handle(call: Call<Path, z.output<Query>, z.output<Body>>): Promise<object | undefined>;
}

export function route<Path extends string, Query extends z.ZodObject, Body extends z.ZodObject>(
  definition: Route<Path, Query, Body>,
): Route {
  return definition as unknown as Route;
}
