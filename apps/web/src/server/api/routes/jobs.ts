import { Readable } from "node:stream";
import { cancelJob, retryJob } from "@stancebench/competition/jobs/control";
import { modelArchive } from "@stancebench/competition/jobs/models";
import { getJob, getJobLog, listJobs } from "@stancebench/competition/jobs/read";
import { startReferenceRun } from "@stancebench/competition/jobs/references";
import { listRunners } from "@stancebench/competition/jobs/runners";
import {
  jobListSchema,
  jobLogSchema,
  jobSchema,
  referenceRequestSchema,
  runnerSchema,
} from "@stancebench/competition/views/job";
import { pageQuerySchema } from "@stancebench/competition/views/paging";
import { create as contentDisposition } from "content-disposition";
import * as z from "zod";
import { ANY_FILE } from "../replies";
import { type Route, route } from "../route";
import { MODEL_ROUTE } from "./models";

export const JOB_ROUTES: Route[] = [
  MODEL_ROUTE,
  route({
    method: "POST",
    path: "/api/v1/tasks/{task}/runs",
    summary: "Start a reference run",
    description: "For the task's organisers. A runner trains the system, and its predictions join the boards.",
    signedIn: true,
    body: referenceRequestSchema,
    replies: { 202: { description: "Queued.", json: jobSchema } },
    handle: async ({ viewer, params, body }) =>
      Response.json(await startReferenceRun(viewer, params.task, body), { status: 202 }),
  }),
  route({
    method: "GET",
    path: "/api/v1/jobs",
    summary: "List jobs",
    signedIn: true,
    query: pageQuerySchema.extend({ task: z.string().optional() }),
    replies: { 200: { description: "Of your teams and the tasks you organise, newest first.", json: jobListSchema } },
    handle: ({ viewer, query }) => listJobs(viewer, query),
  }),
  route({
    method: "GET",
    path: "/api/v1/jobs/{job}",
    summary: "Get a job",
    replies: { 200: { description: "Its place in the queue, its progress or its end.", json: jobSchema } },
    handle: ({ viewer, params }) => getJob(viewer, params.job),
  }),
  route({
    method: "GET",
    path: "/api/v1/jobs/{job}/log",
    summary: "Read a job's log",
    replies: { 200: { description: "Its last 1,000 lines. A team gets only the steps.", json: jobLogSchema } },
    handle: ({ viewer, params }) => getJobLog(viewer, params.job),
  }),
  route({
    method: "GET",
    path: "/api/v1/jobs/{job}/archive",
    summary: "Download a submitted model",
    replies: { 200: { description: "The bytes that were sent.", mediaTypes: [ANY_FILE] } },
    async handle({ viewer, params }) {
      const archive = await modelArchive(viewer, params.job);
      if (!archive) return undefined;
      const { name, bytes, content } = archive;
      return new Response(Readable.toWeb(Readable.from(content, { objectMode: false })) as ReadableStream, {
        headers: {
          "Content-Type": ANY_FILE,
          "Content-Length": `${bytes}`,
          "Content-Disposition": contentDisposition(name),
        },
      });
    },
  }),
  route({
    method: "POST",
    path: "/api/v1/jobs/{job}/cancel",
    summary: "Cancel a job",
    signedIn: true,
    replies: { 200: { description: "Cancelled. It costs no quota.", json: jobSchema } },
    handle: ({ viewer, params }) => cancelJob(viewer, params.job),
  }),
  route({
    method: "POST",
    path: "/api/v1/jobs/{job}/retry",
    summary: "Try a failed job again",
    signedIn: true,
    replies: { 200: { description: "Queued, as of when it first arrived.", json: jobSchema } },
    handle: ({ viewer, params }) => retryJob(viewer, params.job),
  }),
  route({
    method: "GET",
    path: "/api/v1/runners",
    summary: "List the runners",
    replies: { 200: { description: "For organisers.", json: z.object({ runners: z.array(runnerSchema) }) } },
    async handle({ viewer }) {
      const runners = await listRunners(viewer);
      return runners && { runners };
    },
  }),
];
