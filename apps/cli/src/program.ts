import { VERSION } from "@stancebench/settings/installation";
import { Command } from "commander";
import { addAdminCommand } from "./commands/admin";
import { addAuditCommand } from "./commands/audit";
import { addBackupCommands } from "./commands/backup";
import { addBenchCommand } from "./commands/bench";
import { addCompareCommand } from "./commands/compare";
import { addDoctorCommand } from "./commands/doctor";
import { addEvaluateCommand } from "./commands/evaluate";
import { addExportCommand } from "./commands/export";
import { addPredictCommand } from "./commands/predict";
import { addRunnerCommand } from "./commands/runner";
import { addScoreCommand } from "./commands/score";
import { addServeCommand } from "./commands/serve";
import { addSubmitCommand } from "./commands/submit";
import { addSubmitModelCommand } from "./commands/submit-model";
import { addTaskCommand } from "./commands/task";
import { addTasksCommand } from "./commands/tasks";

/** Command files only declare arguments and import their work when run, so each command loads no more than it needs. */
const COMMANDS: ((program: Command) => void)[] = [
  addTasksCommand,
  addExportCommand,
  addScoreCommand,
  addCompareCommand,
  addAuditCommand,
  addSubmitCommand,
  addSubmitModelCommand,
  addBenchCommand,
  addPredictCommand,
  addEvaluateCommand,
  addDoctorCommand,
  addTaskCommand,
  addServeCommand,
  addRunnerCommand,
  addAdminCommand,
  addBackupCommands,
];

export function buildProgram(): Command {
  const program = new Command("stancebench")
    .description("Shared tasks in stance and rumour classification: official scores, boards and reference systems.")
    .version(VERSION)
    .showHelpAfterError("Add --help to see how to call it.")
    .addHelpText("after", "\nExit status: 0 done, 1 the file was refused, 2 a wrong call, 3 anything else.")
    .exitOverride();
  for (const add of COMMANDS) add(program);
  return program;
}
