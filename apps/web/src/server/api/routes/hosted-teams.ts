import { listTeams, releasePerson, setAllowance, setTeamStatus } from "@stancebench/competition/hosting/teams";
import { taskSubmissions } from "@stancebench/competition/submissions/read";
import {
  allowanceChangesSchema,
  hostedTeamsSchema,
  statusChangeSchema,
  teamsQuerySchema,
} from "@stancebench/competition/views/hosting";
import { historySchema, uploadsQuerySchema } from "@stancebench/competition/views/submission";
import { DONE, doneReply } from "../replies";
import { type Route, route } from "../route";

export const HOSTED_TEAM_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/teams",
    summary: "List a task's teams",
    signedIn: true,
    query: teamsQuerySchema,
    replies: { 200: { description: "For organisers: those waiting first, then the newest.", json: hostedTeamsSchema } },
    handle: ({ viewer, params, query }) => listTeams(viewer, params.task, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/submissions",
    summary: "List every team's submissions",
    signedIn: true,
    query: uploadsQuerySchema,
    replies: { 200: { description: "For organisers, newest first.", json: historySchema } },
    handle: ({ viewer, params, query }) => taskSubmissions(viewer, params.task, query),
  }),
  route({
    method: "PUT",
    path: "/api/v1/tasks/{task}/teams/{team}/status",
    summary: "Approve, reject or disqualify a team",
    description: "Nothing is deleted: `approved` puts a disqualified team back on the boards.",
    signedIn: true,
    body: statusChangeSchema,
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(setTeamStatus(viewer, params.task, params.team, body)),
  }),
  route({
    method: "PATCH",
    path: "/api/v1/tasks/{task}/phases/{phase}/allowances/{team}",
    summary: "Grant a team extra submissions or a later deadline",
    signedIn: true,
    body: allowanceChangesSchema,
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(setAllowance(viewer, params, params.team, body)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/entrants/{user}",
    summary: "Let someone who left a team enter with another",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(releasePerson(viewer, params.task, params.user)),
  }),
];
