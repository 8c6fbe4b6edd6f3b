import { basename, resolve } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import { problemSchema, refusalSchema } from "@stancebench/core/problem";
import { reportSchema } from "@stancebench/core/report";
import { listed } from "@stancebench/core/wording";
import type { NamedBytes } from "@stancebench/formats/bytes";
import { UPLOAD_LIMITS } from "@stancebench/formats/limits";
import { readLocalFiles } from "@stancebench/formats/local-files";
import { parseReadOptions, type TypedOptions } from "@stancebench/formats/options";
import { orRefusal } from "@stancebench/formats/refused";
import { zipFiles } from "@stancebench/formats/write-predictions";
import * as z from "zod";
import { print, printable, printJson } from "../terminal/print";
import { describeWarnings, printRefusal } from "../terminal/problems";
import { describeReport } from "../terminal/report";

interface SubmitOptions extends TypedOptions {
  task: string;
  phase: string;
  server: string;
  token?: string;
  check?: boolean;
  json?: boolean;
}

const checkSchema = z.object({ subtasks: z.array(z.string()), warnings: z.array(problemSchema) });
const receiptSchema = z.object({ url: z.string() });
const errorSchema = z.object({ error: z.string() });

function submissionsUrl({ server, task, phase }: SubmitOptions): URL {
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server)) {
    throw new UsageError(`--server needs a whole address, such as http://localhost:3000, not "${server}".`);
  }
  const path = `api/v1/tasks/${encodeURIComponent(task)}/phases/${encodeURIComponent(phase)}/submissions`;
  return new URL(path, server.replace(/\/*$/, "/"));
}

function formOf(file: NamedBytes, { subtask, column = [], labelMap, check }: SubmitOptions): FormData {
  const form = new FormData();
  if (subtask) form.append("subtask", subtask);
  for (const choice of column) form.append("column", choice);
  if (labelMap) form.append("labelMap", labelMap);
  if (check) form.append("check", "true");
  form.append("file", new Blob([file.bytes]), file.name);
  return form;
}

async function send(url: URL, token: string, body: FormData): Promise<{ status: number; reply: unknown }> {
  // A followed redirect would turn the upload into a GET, or drop the token.
  const request = { method: "POST", headers: { authorization: `Bearer ${token}` }, body, redirect: "manual" } as const;
  const response = await fetch(url, request).catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
    throw new Failure(
      `${url.origin} cannot be reached (${error.cause?.code ?? error.cause?.message}). Check --server, and that the site is running.`,
    );
  });
  const moved = response.status < 400 && response.headers.get("location");
  if (moved && response.status >= 300)
    throw new UsageError(`${url.origin} redirects to ${new URL(moved, url).origin}. Give that as --server.`);
  return { status: response.status, reply: await response.json().catch(() => undefined) };
}

function describeReply(reply: unknown, url: URL): string {
  const check = checkSchema.safeParse(reply).data;
  const report = reportSchema.safeParse(reply).data;
  const page = receiptSchema.safeParse(reply).data?.url;
  if (page) return [...(report ? [describeReport(report)] : []), `Submitted: ${new URL(page, url)}`].join("\n\n");
  return [
    `The file would be accepted for ${printable(listed(check?.subtasks ?? []))}. Nothing was submitted.`,
    ...describeWarnings(check?.warnings ?? []),
  ].join("\n\n");
}

export async function submit(path: string, options: SubmitOptions): Promise<void> {
  const url = submissionsUrl(options);
  const token = options.token?.trim();
  if (!token || !/^[!-~]+$/.test(token)) {
    throw new UsageError("Set STANCEBENCH_TOKEN, or --token, to an API token from your account page on the site.");
  }
  parseReadOptions(options);
  const files = await orRefusal(() => readLocalFiles(path, UPLOAD_LIMITS));
  if ("problems" in files) return printRefusal(files, options.json);
  const file = files.length === 1 ? files[0]! : zipFiles(`${basename(resolve(path))}.zip`, files);

  const { status, reply } = await send(url, token, formOf(file, options));
  const refusal = refusalSchema.safeParse(reply).data;
  if (refusal) return printRefusal(refusal, options.json);
  if (status >= 300 || reply === undefined) {
    const cause = printable(errorSchema.safeParse(reply).data?.error ?? "It may not be a Stancebench site.");
    throw new ([400, 404].includes(status) ? UsageError : Failure)(`${url.origin} answered ${status}. ${cause}`);
  }
  if (options.json) printJson(reply);
  else print(describeReply(reply, url));
}
