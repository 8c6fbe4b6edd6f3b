import { getTask, listTasks } from "@stancebench/competition/tasks/catalogue";
import { exampleFile, splitData } from "@stancebench/competition/tasks/downloads";
import { taskViewSchema } from "@stancebench/competition/views/task";
import * as z from "zod";
import { ANY_FILE, downloadReply } from "../replies";
import { type Route, route } from "../route";

export const TASK_ROUTES: Route[] = [
  route({
    method: "GET",
    path: "/api/v1/tasks",
    summary: "List the tasks",
    replies: { 200: { description: "The tasks.", json: z.object({ tasks: z.array(taskViewSchema) }) } },
    handle: async ({ viewer }) => ({ tasks: await listTasks(viewer) }),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}",
    summary: "Get a task",
    replies: { 200: { description: "Its subtasks, labels, metrics, phases and data.", json: taskViewSchema } },
    handle: ({ viewer, params }) => getTask(viewer, params.task),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/splits/{split}/data",
    summary: "Download a split",
    replies: { 200: { description: "One row an item, with labels where they are public.", mediaTypes: ["text/csv"] } },
    handle: async ({ viewer, params }) =>
      downloadReply(await splitData(viewer, params.task, params.split), "text/csv; charset=utf-8"),
  }),
  route({
    method: "GET",
    path: "/api/v1/tasks/{task}/splits/{split}/example",
    summary: "Download an example submission",
    replies: { 200: { description: "Random guesses in the task's official format.", mediaTypes: [ANY_FILE] } },
    handle: async ({ viewer, params }) => downloadReply(await exampleFile(viewer, params.task, params.split)),
  }),
];
