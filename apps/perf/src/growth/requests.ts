import { installTask } from "@stancebench/competition/tasks/install";
import { plainTask } from "@stancebench/tasks/definition";
import { loadItems } from "@stancebench/tasks/items";
import type { Site } from "@stancebench/testing/site";
import { secondsFor } from "../measure";
import type { Cost } from "../scoring/command";
import type { MadeTask } from "./commands";

async function answered(address: string, init?: RequestInit): Promise<string> {
  const reply = await fetch(address, init);
  const text = await reply.text();
  if (!reply.ok) throw new Error(`${address} got ${reply.status}: ${text.slice(0, 500)}`);
  return text;
}

/** Puts the task on the site with public gold, and times the first request for each thing, which nothing has cached. */
export async function timeRequests(site: Site, { task, files }: MadeTask): Promise<Record<string, Cost>> {
  const splits = [];
  for (const name of task.splits) splits.push({ name, goldPublic: true, items: await loadItems(task, name) });
  const phases = [{ slug: "test", title: "Test", splitName: "test", board: "live" as const }];
  await installTask({ task: plainTask(task), builtIn: true, published: [], splits, phases });

  const [page, api] = [`${site.url}/tasks/${task.id}`, `${site.url}/api/v1/tasks/${task.id}`];
  const costs: Record<string, Cost> = {};
  const ids: string[] = [];
  for (const { name, bytes } of files) {
    const { token } = await site.addTeam(`${task.id} ${ids.length}`);
    const body = new FormData();
    body.set("file", new Blob([bytes]), name);
    const upload = { method: "POST", body, headers: { authorization: `Bearer ${token}` } };
    const taken = await secondsFor(async () =>
      ids.push(JSON.parse(await answered(`${api}/phases/test/submissions`, upload)).id),
    );
    costs["API: upload"] ??= { seconds: taken };
  }

  const [a, b, c] = ids;
  for (const [name, address] of Object.entries({
    "API: a split's table": `${api}/splits/train/data`,
    "API: starter kit": `${api}/starter-kit`,
    "API: board as LaTeX": `${api}/phases/test/leaderboard/export?format=latex`,
    "API: error analysis": `${site.url}/api/v1/submissions/${a}/analysis`,
    "API: compare": `${site.url}/api/v1/compare?submission=${a}&submission=${b}`,
    "page: task": page,
    "page: board": `${page}/leaderboard`,
    "page: report": `${site.url}/submissions/${b}`,
    "page: error analysis": `${site.url}/submissions/${b}/analysis`,
    "page: a submission's items": `${site.url}/submissions/${c}/items`,
    "page: compare": `${page}/compare?submission=${b}&submission=${c}`,
    "page: hard items and overlap": `${page}/items`,
  })) {
    costs[name] = { seconds: await secondsFor(() => answered(address)) };
  }
  return costs;
}
