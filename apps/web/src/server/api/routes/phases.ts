import { addPhase, deletePhase, updatePhase } from "@stancebench/competition/hosting/phases";
import { publishPhase, unpublishPhase } from "@stancebench/competition/hosting/publication";
import { newPhaseSchema, phaseChangesSchema } from "@stancebench/competition/views/hosting";
import { DONE, doneReply } from "../replies";
import { type Route, route } from "../route";

export const PHASE_ROUTES: Route[] = [
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/phases",
    summary: "Add a phase",
    description: "By default it is blind, and has a daily and a total quota.",
    signedIn: true,
    body: newPhaseSchema,
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(addPhase(viewer, params.task, body)),
  }),
  route({
    method: "PATCH",
    path: "/api/v1/tasks/{task}/phases/{phase}",
    summary: "Change a phase",
    description: "A field that is left out stays as it is, and `null` clears one.",
    signedIn: true,
    body: phaseChangesSchema,
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(updatePhase(viewer, params, body)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/phases/{phase}",
    summary: "Delete a phase",
    description: "Only while no team has submitted to it.",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(deletePhase(viewer, params)),
  }),
  route({
    method: "PUT",
    path: "/api/v1/tasks/{task}/phases/{phase}/publication",
    summary: "Publish a phase's results",
    description:
      "Once it has closed for every team. Everyone then sees its private part and its analysis, and so its labels.",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(publishPhase(viewer, params)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/phases/{phase}/publication",
    summary: "Hide a phase's results again",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(unpublishPhase(viewer, params)),
  }),
];
