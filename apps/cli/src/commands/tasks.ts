import type { Command } from "commander";

export function addTasksCommand(program: Command): void {
  program
    .command("tasks")
    .summary("list the tasks, or describe one")
    .description(
      "Lists the built-in tasks, or describes one task: its labels, metrics and credit. It downloads nothing.",
    )
    .argument("[id|folder]", "a task to describe; a folder's tables are also read and checked")
    .option("--json", "print the tasks as JSON")
    .action(async (task, options) => (await import("../actions/tasks")).tasks(task, options));
}
