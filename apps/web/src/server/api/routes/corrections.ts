import { listCorrections } from "@stancebench/competition/corrections/read";
import { cancelCorrection, correctGold } from "@stancebench/competition/corrections/start";
import { requireOrganiser } from "@stancebench/competition/hosting/authority";
import { releaseGold } from "@stancebench/competition/hosting/publication";
import { parseInput } from "@stancebench/competition/typed-text";
import { correctionSchema } from "@stancebench/competition/views/correction";
import { UsageError } from "@stancebench/core/errors";
import * as z from "zod";
import { readForm, TABLE_FORM_LIMITS } from "../multipart";
import { DONE, doneReply } from "../replies";
import { type Route, route } from "../route";

const fieldsSchema = z.strictObject({
  reason: z.string().default("").describe("For the audit log. Teams never see it."),
  check: z.stringbool().default(false).describe("`true`: only list the labels that would change."),
});

export const CORRECTION_ROUTES: Route[] = [
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/splits/{split}/corrections",
    summary: "Correct a split's labels",
    description: "Every submission is scored again in the background, and then the boards switch all at once.",
    signedIn: true,
    form: fieldsSchema.extend({
      file: z
        .string()
        .meta({ format: "binary", description: "A table of ids and labels: every row, or those that change." }),
    }),
    replies: {
      200: { description: "With `check`: what would change.", json: correctionSchema },
      202: { description: "Under way.", json: correctionSchema },
    },
    async handle({ request, viewer, params }) {
      await requireOrganiser(viewer, params.task);
      const { files, fields } = await readForm(request, viewer.user!.id, TABLE_FORM_LIMITS);
      if (files.length !== 1) throw new UsageError('Send one table, in the multipart field "file".');
      const given = Object.fromEntries([...fields, ...new URL(request.url).searchParams]);
      const options = parseInput(fieldsSchema, given);
      const correction = await correctGold(viewer, params.task, params.split, { ...options, file: files[0]! });
      return Response.json(correction, { status: options.check ? 200 : 202 });
    },
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/corrections",
    summary: "Follow corrections, and see who moved",
    signedIn: true,
    replies: {
      200: { description: "For organisers, newest first.", json: z.object({ corrections: z.array(correctionSchema) }) },
    },
    async handle({ viewer, params }) {
      const corrections = await listCorrections(viewer, params.task);
      return corrections && { corrections };
    },
  }),
  route({
    method: "DELETE",
    path: "/api/v1/tasks/{task}/corrections/{correction}",
    summary: "Cancel a correction that is under way",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(cancelCorrection(viewer, params.task, params.correction)),
  }),
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/splits/{split}/release",
    summary: "Release a split's labels",
    description: "They join its download. This cannot be undone, and waits until its phases have closed.",
    signedIn: true,
    replies: DONE,
    handle: ({ viewer, params }) => doneReply(releaseGold(viewer, params.task, params.split)),
  }),
];
