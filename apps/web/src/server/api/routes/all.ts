import { canScore } from "@stancebench/competition/tasks/catalogue";
import * as z from "zod";
import { describeApi, type OpenApiDocument } from "../openapi";
import { errorReply } from "../replies";
import { type Route, route } from "../route";
import { ANALYSIS_ROUTES } from "./analysis";
import { AUTHORING_ROUTES } from "./authoring";
import { BOARD_ROUTES } from "./boards";
import { CORRECTION_ROUTES } from "./corrections";
import { ENTRY_ROUTES } from "./entries";
import { HOSTED_TEAM_ROUTES } from "./hosted-teams";
import { HOSTING_ROUTES } from "./hosting";
import { JOB_ROUTES } from "./jobs";
import { PHASE_ROUTES } from "./phases";
import { RESULT_ROUTES } from "./results";
import { SUBMISSION_ROUTES } from "./submissions";
import { TASK_ROUTES } from "./tasks";
import { UPLOAD_ROUTE } from "./upload";

let document: OpenApiDocument | undefined;

export function openApiDocument(): OpenApiDocument {
  document ??= describeApi(ROUTES);
  return document;
}

export const ROUTES: Route[] = [
  ...TASK_ROUTES,
  UPLOAD_ROUTE,
  ...SUBMISSION_ROUTES,
  ...JOB_ROUTES,
  ...ENTRY_ROUTES,
  ...BOARD_ROUTES,
  ...RESULT_ROUTES,
  ...ANALYSIS_ROUTES,
  ...AUTHORING_ROUTES,
  ...HOSTING_ROUTES,
  ...PHASE_ROUTES,
  ...HOSTED_TEAM_ROUTES,
  ...CORRECTION_ROUTES,
  route({
    method: "GET",
    path: "/api/health",
    summary: "Whether the site can score",
    replies: { 200: { description: "It can.", json: z.object({ status: z.literal("ok") }) } },
    handle: async () =>
      (await canScore().catch(() => false))
        ? { status: "ok" }
        : errorReply(503, "The database is not answering, or no task has loaded yet."),
  }),
  route({
    method: "GET",
    path: "/api/v1/openapi.json",
    summary: "This document",
    replies: { 200: { description: "OpenAPI 3.1.", json: z.looseObject({ openapi: z.string() }) } },
    handle: async () => openApiDocument(),
  }),
];
