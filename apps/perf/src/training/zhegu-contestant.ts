// Our side of the race, in a process of its own so that its peak memory is its own.
import { createInterface } from "node:readline";
import { secondsFor } from "../measure";
import { matrixPeak } from "./peak";
import type { Request, Workload } from "./protocol";
import { loadMaterial, openWork } from "./zhegu-work";

const [backbone, workload, bfloat16] = process.argv.slice(2) as [string, Workload, string];
const work = await openWork(workload, await loadMaterial(backbone, bfloat16 === "true"));

function reply(request: Request): number | Promise<number> {
  if (request.ask === "turn") return secondsFor(() => work(request.examples));
  return request.ask === "peak" ? matrixPeak() : process.resourceUsage().maxRSS * 1024;
}

for await (const line of createInterface({ input: process.stdin })) console.log(await reply(JSON.parse(line)));
