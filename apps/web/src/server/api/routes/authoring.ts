import { requireCreator } from "@stancebench/competition/tasks/create";
import { inThread } from "@stancebench/competition/tasks/in-thread";
import { starterKitOf } from "@stancebench/competition/tasks/starter-kit";
import { exportBundle } from "@stancebench/competition/tasks/transfer";
import type { Viewer } from "@stancebench/competition/viewer";
import { type DraftReport, draftReportSchema } from "@stancebench/competition/views/authoring";
import { UsageError } from "@stancebench/core/errors";
import { inspectionSchema } from "@stancebench/tasks/authoring/inspect";
import * as z from "zod";
import { type Form, readForm, TABLE_FORM_LIMITS } from "../multipart";
import { downloadReply } from "../replies";
import { type Route, route } from "../route";

const ZIP = "application/zip";
const BY_SESSION = "For an organiser of the site who is signed in; a token cannot do it.";

const tables = z.string().meta({ format: "binary", description: "A labelled table. Repeat the field for several." });
const checkQuery = z.object({ check: z.stringbool().default(false).describe("Only check. Nothing is stored.") });
const REPORT_REPLIES = {
  201: { description: "The draft is made.", json: draftReportSchema },
  200: { description: "With `check`: it would be made.", json: draftReportSchema },
  422: { description: "At least one finding is an error.", json: draftReportSchema },
};

/** The right to send so much is checked before a byte is read. */
function readTables(request: Request, viewer: Viewer): Promise<Form> {
  requireCreator(viewer);
  return readForm(request, viewer.user!.id, TABLE_FORM_LIMITS);
}

function parseChoices({ fields }: Form): unknown {
  try {
    return JSON.parse(fields.get("choices") ?? "");
  } catch {
    throw new UsageError('Send the field "choices" as JSON.');
  }
}

function reportReply(report: DraftReport): Response {
  return Response.json(report, { status: report.url ? 201 : report.outline ? 200 : 422 });
}

export const AUTHORING_ROUTES: Route[] = [
  route({
    method: "POST",
    path: "/api/v1/authoring/tables",
    summary: "Describe the columns of labelled tables",
    description: `Nothing is stored. ${BY_SESSION}`,
    signedIn: true,
    form: z.object({ file: tables }),
    replies: { 200: { description: "The columns, and a suggested use for them.", json: inspectionSchema } },
    handle: async ({ request, viewer }) => inThread("inspectUpload", viewer, (await readTables(request, viewer)).files),
  }),
  route({
    method: "POST",
    path: "/api/v1/authoring/tasks",
    summary: "Create a draft task from labelled tables",
    description: BY_SESSION,
    signedIn: true,
    query: checkQuery,
    form: z.object({ file: tables, choices: z.string().describe("The columns, splits and metrics, as JSON.") }),
    replies: REPORT_REPLIES,
    async handle({ request, viewer, query }) {
      const form = await readTables(request, viewer);
      return reportReply(
        await inThread("createDraft", viewer, {
          files: form.files,
          choices: parseChoices(form),
          checkOnly: query.check,
        }),
      );
    },
  }),
  route({
    method: "POST",
    path: "/api/v1/authoring/imports",
    summary: "Create a draft task from an exported one",
    description: BY_SESSION,
    signedIn: true,
    query: checkQuery,
    form: z.object({
      file: z.string().meta({ format: "binary", description: "A task folder in a zip." }),
      id: z.string().optional().describe("In place of the task's own id."),
    }),
    replies: REPORT_REPLIES,
    async handle({ request, viewer, query }) {
      const { files, fields } = await readTables(request, viewer);
      return reportReply(
        await inThread("importDraft", viewer, { files, id: fields.get("id") || undefined, checkOnly: query.check }),
      );
    },
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/bundle",
    summary: "Export a task",
    description: "For its organisers.",
    query: z.object({ gold: z.stringbool().default(false).describe("Include the hidden labels and parts.") }),
    replies: { 200: { description: "A task folder in a zip.", mediaTypes: [ZIP] } },
    handle: async ({ viewer, params, query }) => downloadReply(await exportBundle(viewer, params.task, query), ZIP),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/starter-kit",
    summary: "Download the starter kit",
    replies: {
      200: { description: "The released splits, example submissions and baseline scores.", mediaTypes: [ZIP] },
    },
    handle: async ({ viewer, params }) => downloadReply(await starterKitOf(viewer, params.task), ZIP),
  }),
];
