import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { describeWait } from "@stancebench/competition/jobs/wording";
import { isUnfinished, type JobView, jobSchema } from "@stancebench/competition/views/job";
import { Failure, UsageError } from "@stancebench/core/errors";
import { MODEL_LIMITS } from "@stancebench/core/model-spec";
import { reportSchema } from "@stancebench/core/report";
import { describeSize } from "@stancebench/formats/limits";
import { EXIT } from "../exit";
import { print, printable, printJson } from "../terminal/print";
import { printRefusal } from "../terminal/problems";
import { terminalProgress as progress } from "../terminal/progress";
import { describeReport } from "../terminal/report";
import { type LocalArchive, localArchive } from "./model-archive";

const POLL_MS = 1_000;
/** Enough to sit out a restart of the site. */
const MOST_MISSED_POLLS = 60;
const PASSED_ON = ["subtask", "text", "pair", "labelMap", "maxLength", "description"] as const;

interface Options extends Partial<Record<(typeof PASSED_ON)[number], string>> {
  task: string;
  phase: string;
  server: string;
  token?: string;
  wait: boolean;
  json?: boolean;
}

type Call = (method: "GET" | "POST", path: string, body?: AsyncIterable<Uint8Array>) => Promise<unknown>;

function connect({ server, token = "" }: Options): Call {
  if (!/^https?:\/\//i.test(server) || !URL.canParse(server)) {
    throw new UsageError(`--server needs a whole address, such as http://localhost:3000, not "${server}".`);
  }
  if (!/^[!-~]+$/.test(token.trim())) {
    throw new UsageError("Set STANCEBENCH_TOKEN, or --token, to an API token from your account page on the site.");
  }
  const headers = { authorization: `Bearer ${token.trim()}` };
  return async (method, path, body) => {
    const url = new URL(`api/v1/${path}`, server.replace(/\/*$/, "/"));
    // With any other rule for redirects, fetch keeps the whole body in memory.
    const request = { method, headers, body, duplex: "half", redirect: "error", window: null } as const;
    const response = await fetch(url, request).catch(({ cause, message }) => {
      throw new Failure(
        `${url.origin} cannot be reached (${cause?.code ?? cause?.message ?? message}). Check --server.`,
      );
    });
    const reply = (await response.json().catch(() => undefined)) as { error?: string; problems?: Error[] } | undefined;
    if (response.ok && reply) return reply;
    const cause = printable(reply?.error ?? reply?.problems?.[0]?.message ?? "It may not be a Stancebench site.");
    const { status } = response;
    throw new ([400, 404].includes(status) ? UsageError : Failure)(`${url.origin} answered ${status}. ${cause}`);
  };
}

async function* sending({ name, bytes, open }: LocalArchive): AsyncGenerator<Uint8Array> {
  const step = progress.start(`Sending ${name}`, { total: bytes, unit: "bytes" });
  let sent = 0;
  for await (const chunk of open()) {
    sent += chunk.length;
    step.update(Math.min(sent, bytes));
    yield chunk;
  }
  step.finish();
}

async function queue(call: Call, model: string | LocalArchive, options: Options): Promise<JobView> {
  const given = { ...options, pair: options.pair === "" ? "none" : options.pair };
  const chosen = Object.fromEntries(PASSED_ON.flatMap((name) => (given[name] ? [[name, given[name]]] : [])));
  const phase = `tasks/${encodeURIComponent(options.task)}/phases/${encodeURIComponent(options.phase)}`;
  const path = (more: Record<string, string>): string =>
    `${phase}/models?${new URLSearchParams({ ...chosen, ...more })}`;
  if (typeof model === "string") return jobSchema.parse(await call("POST", path({ hub: model })));
  await call("POST", path({ check: "true" }));
  return jobSchema.parse(await call("POST", path({ name: model.name }), sending(model)));
}

async function follow(call: Call, queued: JobView): Promise<JobView> {
  let job = queued;
  let told = "";
  for (let missed = 0; isUnfinished(job); ) {
    const news = printable(describeWait(job));
    if (news !== told) progress.note(news);
    told = news;
    await sleep(POLL_MS);
    try {
      job = jobSchema.parse(await call("GET", `jobs/${job.id}`));
      missed = 0;
    } catch (error) {
      if (++missed > MOST_MISSED_POLLS || error instanceof UsageError) throw error;
    }
  }
  return job;
}

function modelOf(name: string): string | LocalArchive {
  if (existsSync(name)) return localArchive(name);
  if (/^[./~]|\.(zip|tar|gz|tgz)$/.test(name)) throw new UsageError(`There is no file or folder ${name}.`);
  return name;
}

export async function submitModel(name: string, options: Options): Promise<void> {
  const call = connect(options);
  const model = modelOf(name);
  if (typeof model !== "string" && model.bytes > MODEL_LIMITS.bytes) {
    const message = `${name} has ${describeSize(model.bytes)}, and the limit is ${describeSize(MODEL_LIMITS.bytes)}.`;
    return printRefusal({ problems: [{ code: "too-large", message }] }, options.json);
  }
  const queued = await queue(call, model, options);
  const page = new URL(queued.url, options.server);
  if (!options.wait) return options.json ? printJson({ job: queued }) : print(`Queued: ${page}`);
  progress.note(`Queued: ${page}\nCtrl-C stops the waiting, and not the job.`);

  const job = await follow(call, queued);
  const submission = job.state === "succeeded" ? await call("GET", `submissions/${job.submissions[0]}`) : undefined;
  if (options.json) printJson({ job, submission });
  if (!submission) {
    console.error(`error: ${printable(job.failure?.message ?? "The job was cancelled.")} It cost no quota.`);
    process.exitCode = job.failure && job.failure.cause !== "site" ? EXIT.refused : EXIT.failed;
  } else if (!options.json) {
    const report = reportSchema.parse(submission);
    const scores = Object.keys(report.scores).length > 0 ? describeReport(report) : "Received. This phase is blind.";
    print(`${scores}\n\nSubmitted: ${new URL(`/submissions/${job.submissions[0]}`, page)}`);
  }
}
