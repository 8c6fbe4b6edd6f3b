import { availableParallelism, cpus } from "node:os";
import { Argument, Command } from "commander";
import { GROUPS } from "./groups";
import { markdownTable } from "./markdown";
import type { Result } from "./measure";

function cellsOf({ name, ours, peer, ratio, goal, note }: Result): string[] {
  return [name, ours, peer, `${ratio.toFixed(2)}×`, `${goal}× ${ratio >= goal ? "met" : "missed"}`, note ?? ""];
}

async function run(group: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const results: Result[] = [];
  for (const name of group ? [group] : Object.keys(GROUPS)) {
    console.error(`Timing ${name}…`);
    results.push(...(await GROUPS[name]!()));
  }
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`;
  const table = markdownTable(["what", "ours", "peer", "ratio", "goal", "note"], results.map(cellsOf));
  console.log(json ? JSON.stringify({ machine, results }, null, 2) : `${machine}\n\n${table}`);
}

await new Command("pnpm perf")
  .description("Times Stancebench beside its peers. Run it on an otherwise idle machine.")
  .addArgument(new Argument("[group]", "all of them by default").choices(Object.keys(GROUPS)))
  .option("--json", "print JSON")
  .action(run)
  .parseAsync();
