import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { LabelledItem } from "@stancebench/core/item";
import type { Task } from "@stancebench/core/task";
import { writePredictions } from "@stancebench/formats/write-predictions";
import { median, secondsFor } from "../measure";
import { BUILT_CLI, runCli } from "./command";
import { noisyAnswers } from "./files";

const WARM_UPS = 5;
const UPLOADS = 30;
const START_SECONDS = 600;

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

/** Median seconds from a request to its stored score, on a fresh site. Each upload has other predictions. */
export async function timeWarmUpload(home: string, task: Task, items: readonly LabelledItem[]): Promise<number> {
  const port = await freePort();
  const env = { ...process.env, STANCEBENCH_HOME: home, DATABASE_URL: "", PORT: String(port) };
  const site = spawn(process.execPath, [BUILT_CLI, "serve"], { env, stdio: "ignore" });
  const stopped = once(site, "exit");
  const phase = `http://127.0.0.1:${port}/api/v1/tasks/${task.id}/phases/test`;
  try {
    for (let waited = 0; !(await fetch(`${phase}/leaderboard`).catch(() => undefined))?.ok; waited++) {
      if (site.exitCode !== null || waited > START_SECONDS)
        throw new Error("The site did not start. Try `pnpm start`.");
      await sleep(1000);
    }
    const { token } = runCli<{ token: string }>(["admin", "add-team", "Timing"], env);
    const times: number[] = [];
    for (let seed = 0; seed < WARM_UPS + UPLOADS; seed++) {
      const { name, bytes } = writePredictions(task, items, noisyAnswers(task, items, 0.4, seed));
      const body = new FormData();
      body.append("file", new Blob([bytes]), name);
      times.push(
        await secondsFor(async () => {
          const response = await fetch(`${phase}/submissions`, {
            method: "POST",
            headers: { authorization: `Bearer ${token}` },
            body,
          });
          const reply = await response.text();
          if (response.status !== 201) throw new Error(`The upload got ${response.status}: ${reply}`);
        }),
      );
    }
    return median(times.slice(WARM_UPS));
  } finally {
    site.kill();
    await stopped;
  }
}
