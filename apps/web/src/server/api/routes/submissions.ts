import { getSubmission, submissionFile, teamHistory } from "@stancebench/competition/submissions/read";
import { pageQuerySchema } from "@stancebench/competition/views/paging";
import { historySchema, submissionSchema } from "@stancebench/competition/views/submission";
import * as z from "zod";
import { ANY_FILE, downloadReply } from "../replies";
import { type Route, route } from "../route";

const meSchema = z.object({
  name: z.string(),
  organiser: z.boolean(),
  teams: z.array(z.object({ id: z.string(), name: z.string(), role: z.enum(["owner", "member"]) })),
});

export const SUBMISSION_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/me",
    summary: "Find out whom a token or a session acts for",
    signedIn: true,
    replies: { 200: { description: "The account and its teams. A token has one team.", json: meSchema } },
    handle: async ({ viewer: { user, organiser, teams } }) => ({ name: user!.name, organiser, teams }),
  }),
  route({
    method: "GET",
    path: "/api/v1/teams/{team}/submissions",
    summary: "List a team's submissions",
    query: pageQuerySchema.extend({ task: z.string().optional(), phase: z.string().optional() }),
    replies: { 200: { description: "Newest first, for the team's members and the organisers.", json: historySchema } },
    handle: ({ viewer, params, query }) => teamHistory(viewer, params.team, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/submissions/{submission}",
    summary: "Get a submission",
    replies: { 200: { description: "As much of its report as you may see.", json: submissionSchema } },
    handle: ({ viewer, params }) => getSubmission(viewer, params.submission),
  }),
  route({
    method: "GET",
    path: "/api/v1/submissions/{submission}/file",
    summary: "Download a submission's file",
    replies: { 200: { description: "The bytes that were sent.", mediaTypes: [ANY_FILE] } },
    handle: async ({ viewer, params }) => downloadReply(await submissionFile(viewer, params.submission)),
  }),
];
