import type { OpenApiDocument } from "@/server/api/openapi";

/** The part of JSON Schema that the page prints. */
export interface Schema {
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  default?: unknown;
  description?: string;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

type Content = Record<string, { schema?: Schema }>;

interface Described {
  summary: string;
  description?: string;
  security: object[];
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Content };
  responses: Record<string, { description: string; content?: Content }>;
}

export interface Input {
  name: string;
  kind: string;
  required: boolean;
  description: string;
}

export interface Operation {
  anchor: string;
  method: string;
  path: string;
  summary: string;
  description?: string;
  needsToken: boolean;
  inputs: Input[];
  replies: { status: string; description: string; fields: string[] }[];
}

function kindOf(schema: Schema): string {
  if (schema.enum) return schema.enum.join(" | ");
  if (schema.items) return `${kindOf(schema.items)}, repeatable`;
  return schema.format === "binary" ? "file" : [schema.type].flat().join(" | ");
}

function inputOf(name: string, schema: Schema, required = false): Input {
  const usual = schema.default === undefined ? "" : ` Default \`${schema.default}\`.`;
  return { name, kind: kindOf(schema), required, description: `${schema.description ?? ""}${usual}`.trim() };
}

function operationOf(method: string, path: string, described: Described): Operation {
  const { summary, description, security, parameters = [], requestBody, responses } = described;
  const form = Object.values(requestBody?.content ?? {})[0]?.schema;
  return {
    anchor: summary.toLowerCase().replace(/\W+/g, "-"),
    method: method.toUpperCase(),
    path,
    summary,
    description,
    // An empty alternative means that no credentials will do too.
    needsToken: security.every((alternative) => Object.keys(alternative).length > 0),
    inputs: [
      ...parameters
        .filter((parameter) => parameter.in === "query")
        .map(({ name, schema, required }) => inputOf(name, schema, required)),
      ...Object.entries(form?.properties ?? {}).map(([name, schema]) =>
        inputOf(name, schema, form?.required?.includes(name)),
      ),
    ],
    replies: Object.entries(responses)
      .filter(([status]) => /^\d+$/.test(status))
      .map(([status, { description, content }]) => {
        return { status, description, fields: Object.keys(content?.["application/json"]?.schema?.properties ?? {}) };
      }),
  };
}

export function operationsOf({ paths = {} }: OpenApiDocument): Operation[] {
  return Object.entries(paths as Record<string, Record<string, Described>>).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]) => operationOf(method, path, described)),
  );
}
