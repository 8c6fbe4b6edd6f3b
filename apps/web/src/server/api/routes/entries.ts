import { chooseTeam } from "@stancebench/competition/entries/choose-team";
import { register, registrationOf } from "@stancebench/competition/entries/registration";
import { entryStatus } from "@stancebench/competition/entries/status";
import { describeSystem } from "@stancebench/competition/entries/system";
import { listRefusals, refusedFile } from "@stancebench/competition/submissions/refusals";
import { entryStatusSchema, registrationSchema, systemInputSchema } from "@stancebench/competition/views/entry";
import { refusalLogSchema, uploadsQuerySchema } from "@stancebench/competition/views/submission";
import * as z from "zod";
import { ANY_FILE, DONE, doneReply, downloadReply } from "../replies";
import { type Route, route } from "../route";

const team = z.string().optional().describe("A team's id. A token, or someone who is in one team, needs none.");

export const ENTRY_ROUTES: Route[] = [
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/teams",
    summary: "Register a team",
    description: "It also accepts terms that have changed. A task with no approval and no terms needs no registration.",
    signedIn: true,
    body: z.strictObject({ team, acceptTerms: z.boolean().optional() }),
    replies: { 200: { description: "Approved, or pending until an organiser decides.", json: registrationSchema } },
    handle: ({ viewer, params, body }) => register(viewer, params.task, { ...body, teamId: body.team }),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/teams/{team}",
    summary: "Get a team's registration",
    signedIn: true,
    replies: { 200: { description: "For the team and the organisers.", json: registrationSchema } },
    handle: ({ viewer, params }) => registrationOf(viewer, params.task, params.team),
  }),
  route({
    method: "PUT",
    path: "/api/v1/tasks/{task}/teams/{team}/system",
    summary: "Describe a team's system",
    description: "It is shown with the published results.",
    signedIn: true,
    body: systemInputSchema,
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(describeSystem(viewer, params.task, params.team, body)),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/phases/{phase}/quota",
    summary: "Get a team's quota and deadline",
    signedIn: true,
    query: z.object({ team }),
    replies: { 200: { description: "For the team and the organisers.", json: entryStatusSchema } },
    handle: ({ viewer, params, query }) => entryStatus(viewer, params, query.team ?? chooseTeam(viewer, undefined).id),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/refusals",
    summary: "List refused uploads",
    signedIn: true,
    query: uploadsQuerySchema,
    replies: {
      200: { description: "Newest first: all for an organiser, or with `team` a team's own.", json: refusalLogSchema },
    },
    handle: ({ viewer, params, query }) => listRefusals(viewer, params.task, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/refusals/{refusal}/file",
    summary: "Download a refused file",
    signedIn: true,
    replies: { 200: { description: "A team's latest three in each phase are kept.", mediaTypes: [ANY_FILE] } },
    handle: async ({ viewer, params }) => downloadReply(await refusedFile(viewer, params.refusal)),
  }),
];
