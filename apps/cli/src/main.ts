import { Failure, UsageError } from "@stancebench/core/errors";
import { CommanderError } from "commander";
import { EXIT } from "./exit";
import { buildProgram } from "./program";
import { printJson } from "./terminal/print";

function reportError(error: unknown): number {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.done;
  const message = error instanceof Error ? error.message : String(error);
  if (process.argv.includes("--json")) printJson({ error: message.replace(/^error: /, "") });
  if (error instanceof CommanderError) return EXIT.wrongCall;
  // A system error, such as a full disk, explains itself. Anything else is our fault, and its stack helps to fix it.
  const explained = error instanceof Failure || (error instanceof Error && "syscall" in error);
  console.error(explained ? `error: ${message}` : error);
  return error instanceof UsageError ? EXIT.wrongCall : EXIT.failed;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? undefined : EXIT.failed),
);

try {
  await buildProgram().parseAsync();
} catch (error) {
  process.exitCode = reportError(error);
}
