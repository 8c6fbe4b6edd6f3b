import { announce, deleteAnnouncement, listAnnouncements } from "@stancebench/competition/hosting/announcements";
import { auditLog } from "@stancebench/competition/hosting/audit";
import { getConsole } from "@stancebench/competition/hosting/console";
import {
  inviteOrganiser,
  removeOrganiser,
  revokeOrganiserInvitation,
} from "@stancebench/competition/hosting/organisers";
import { deleteDraft, openTask, updateTask } from "@stancebench/competition/hosting/settings";
import {
  announcementSchema,
  auditLogSchema,
  consoleSchema,
  newAnnouncementSchema,
  taskChangesSchema,
} from "@stancebench/competition/views/hosting";
import { pageQuerySchema } from "@stancebench/competition/views/paging";
import * as z from "zod";
import { DONE, doneReply } from "../replies";
import { type Route, route } from "../route";

export const HOSTING_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/console",
    summary: "Get a task's console",
    signedIn: true,
    replies: { 200: { description: "For organisers: who organises, counts, and warnings.", json: consoleSchema } },
    handle: ({ viewer, params }) => getConsole(viewer, params.task),
  }),
  route({
    method: "PATCH",
    path: "/api/v1/tasks/{task}",
    summary: "Change a task's wording and rules of entry",
    description: "A field that is left out stays as it is, and `null` clears one.",
    signedIn: true,
    body: taskChangesSchema,
    replies: DONE,
    handle: ({ viewer, params, body }) => doneReply(updateTask(viewer, params.task, body)),
  }),
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/open",
    summary: "Open a draft",
    description: "Everyone can then see it. Trial submissions are deleted.",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(openTask(viewer, params.task)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}",
    summary: "Delete a draft",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(deleteDraft(viewer, params.task)),
  }),
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/organiser-invitations",
    summary: "Invite a co-organiser",
    signedIn: true,
    body: z.strictObject({ note: z.string().optional().describe("Whom it is for.") }),
    replies: {
      200: {
        description: "The path of a link that works once.",
        json: z.object({ path: z.string(), expiresAt: z.iso.datetime() }),
      },
    },
    handle: ({ viewer, params, body }) => inviteOrganiser(viewer, params.task, body.note),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/organiser-invitations/{invitation}",
    summary: "Revoke a co-organiser's invitation",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(revokeOrganiserInvitation(viewer, params.task, params.invitation)),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/organisers/{user}",
    summary: "Remove an organiser",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(removeOrganiser(viewer, params.task, params.user)),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/announcements",
    summary: "List a task's announcements",
    replies: { 200: { description: "Newest first.", json: z.object({ announcements: z.array(announcementSchema) }) } },
    async handle({ viewer, params }) {
      const announcements = await listAnnouncements(viewer, params.task);
      return announcements && { announcements };
    },
  }),
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/announcements",
    summary: "Make an announcement",
    signedIn: true,
    body: newAnnouncementSchema,
    replies: { 200: { description: "It is on the task's page.", json: announcementSchema } },
    handle: ({ viewer, params, body }) => announce(viewer, params.task, body),
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/announcements/{announcement}",
    summary: "Delete an announcement",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(deleteAnnouncement(viewer, params.task, params.announcement)),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/audit",
    summary: "Read the audit log",
    signedIn: true,
    query: pageQuerySchema,
    replies: { 200: { description: "For organisers, newest first.", json: auditLogSchema } },
    handle: ({ viewer, params, query }) => auditLog(viewer, params.task, query),
  }),
];
