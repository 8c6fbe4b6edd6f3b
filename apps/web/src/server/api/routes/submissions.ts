import { chooseFinal } from "@stancebench/competition/entries/finals";
import { getSubmission, submissionFile, teamHistory } from "@stancebench/competition/submissions/read";
import { reinstate, withdraw } from "@stancebench/competition/submissions/withdraw";
import { partQuerySchema } from "@stancebench/competition/views/board";
import { pageQuerySchema } from "@stancebench/competition/views/paging";
import { historySchema, submissionSchema } from "@stancebench/competition/views/submission";
import * as z from "zod";
import { ANY_FILE, DONE, doneReply, downloadReply } from "../replies";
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
    query: z.object({ part: partQuerySchema }),
    replies: { 200: { description: "As much of its report as you may see.", json: submissionSchema } },
    handle: ({ viewer, params, query }) => getSubmission(viewer, params.submission, query.part),
  }),
  route({
    method: "GET",
    path: "/api/v1/submissions/{submission}/file",
    summary: "Download a submission's file",
    replies: { 200: { description: "The bytes that were sent.", mediaTypes: [ANY_FILE] } },
    handle: async ({ viewer, params }) => downloadReply(await submissionFile(viewer, params.submission)),
  }),
  route({
    method: "PUT",
    path: "/api/v1/submissions/{submission}/final",
    summary: "Choose a submission as final",
    description: "Until the team's deadline. Where a team has one choice, this replaces the last.",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(chooseFinal(viewer, params.submission, true)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/submissions/{submission}/final",
    summary: "Take back the choice of a submission",
    description: "A team that has chosen none is judged by its last.",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(chooseFinal(viewer, params.submission, false)),
  }),
  route({
    method: "PUT",
    path: "/api/v1/submissions/{submission}/withdrawal",
    summary: "Withdraw a submission",
    description: "Its team can until its deadline, and an organiser at any time. It stays charged to the quota.",
    signedIn: true,
    body: z.strictObject({ reason: z.string().optional() }),
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(withdraw(viewer, params.submission, body.reason)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/submissions/{submission}/withdrawal",
    summary: "Put a withdrawn submission back",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(reinstate(viewer, params.submission)),
  }),
];
