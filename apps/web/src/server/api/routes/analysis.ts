import { comparedItems } from "@stancebench/competition/analysis/compare";
import { analyseSubmission, submissionItems } from "@stancebench/competition/analysis/submission";
import { hardItems, taskOverlap } from "@stancebench/competition/analysis/task";
import { getTask } from "@stancebench/competition/tasks/catalogue";
import { cellItemsSchema, comparedItemsSchema, hardItemsViewSchema } from "@stancebench/competition/views/analysis";
import { partQuerySchema as part } from "@stancebench/competition/views/board";
import { pageQuerySchema } from "@stancebench/competition/views/paging";
import { overlapSchema, subtaskAnalysisSchema } from "@stancebench/core/analysis/models";
import { comparisonSchema } from "@stancebench/core/statistics/models";
import { differencePlot } from "@stancebench/reports/plots/differences";
import { comparisonTable } from "@stancebench/reports/tables/comparison";
import { renderTable } from "@stancebench/reports/tables/render";
import * as z from "zod";
import { limitedComparison } from "../../comparison";
import { EXPORT_REPLY, exportFormatSchema, exportReply } from "../replies";
import { type Route, route } from "../route";

const subtask = z.string().optional().describe("The first that applies, by default.");
const compared = z.object({ part, submission: z.array(z.string()).describe("Repeat it for each submission's id.") });

export const ANALYSIS_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/submissions/{submission}/analysis",
    summary: "Analyse a submission's errors",
    query: z.object({ subtask, part }),
    replies: { 200: { description: "Classes, confusion, slices and calibration.", json: subtaskAnalysisSchema } },
    handle: ({ viewer, params, query }) => analyseSubmission(viewer, params.submission, query.subtask, query.part),
  }),
  route({
    method: "GET",
    path: "/api/v1/submissions/{submission}/items",
    summary: "List the items in a cell of the confusion matrix",
    description: "With `gold` or `predicted` left out, it lists the mistakes for every such label.",
    query: pageQuerySchema.extend({ subtask, part, gold: z.string().optional(), predicted: z.string().optional() }),
    replies: { 200: { description: "With their texts and threads, at most 100 a page.", json: cellItemsSchema } },
    handle: ({ viewer, params, query }) => submissionItems(viewer, params.submission, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/compare",
    summary: "Compare submissions",
    query: compared,
    replies: { 200: { description: "Paired differences, as A minus B, with p-values.", json: comparisonSchema } },
    handle: ({ request, viewer, query }) => limitedComparison(request.headers, viewer, query.submission, query.part),
  }),
  route({
    method: "GET",
    path: "/api/v1/compare/items",
    summary: "List the items that only one of two submissions gets right",
    query: pageQuerySchema.extend({ ...compared.shape, subtask, side: z.enum(["a", "b"]).default("a") }),
    replies: { 200: { description: "With their texts and threads, at most 100 a page.", json: comparedItemsSchema } },
    handle: ({ viewer, query }) => comparedItems(viewer, query.submission, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/compare/export",
    summary: "Export a comparison",
    query: compared.extend({ format: exportFormatSchema }),
    replies: { 200: EXPORT_REPLY },
    async handle({ request, viewer, query: { submission, part, format } }) {
      const comparison = await limitedComparison(request.headers, viewer, submission, part);
      if (!comparison) return undefined;
      const task = (await getTask(viewer, comparison.task))!;
      const text =
        format === "svg" ? differencePlot(task, comparison) : renderTable(comparisonTable(task, comparison), format);
      return exportReply(`${task.id}-${comparison.split}-comparison`, format, text);
    },
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/phases/{phase}/hard-items",
    summary: "List the items that nearly every entry gets wrong",
    query: pageQuerySchema.extend({ subtask, part }),
    replies: { 200: { description: "Hardest first, at most 100 a page.", json: hardItemsViewSchema } },
    handle: ({ viewer, params, query }) =>
      hardItems(viewer, { ...params, subtask: query.subtask, part: query.part }, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/phases/{phase}/overlap",
    summary: "Find the texts that also occur in training",
    replies: { 200: { description: "Counts and examples.", json: overlapSchema } },
    handle: ({ viewer, params }) => taskOverlap(viewer, params),
  }),
];
