import { UsageError } from "@stancebench/core/errors";
import { db } from "@stancebench/db/client";
import type { Registration } from "@stancebench/db/generated/client";
import { Forbidden, NotFound } from "../errors";
import { recorder } from "../hosting/audit";
import { findTask, noSuchTask } from "../tasks/access";
import { parseInput, typedLine, typedText } from "../typed-text";
import type { Viewer } from "../viewer";
import { type System, type SystemInput, systemInputSchema } from "../views/entry";
import { visibility } from "../visibility";

export function systemOf(row: Registration): System {
  const links = { paperUrl: row.paperUrl ?? undefined, codeUrl: row.codeUrl ?? undefined };
  return { name: row.systemName, description: row.systemDescription, ...links };
}

/** Only web addresses, as they become links on the results page. People often leave the scheme out. */
function webAddress(typed: string, what: string): string | null {
  const text = typedLine(typed, what, { max: 500 });
  if (!text) return null;
  const address = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(text) ? `https://${text}` : text;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).href;
  throw new UsageError(`${what} must be a web address, such as https://example.org/system.`);
}

/** A team can do this after the deadline too, since papers are written then. An organiser can correct it. */
export async function describeSystem(
  viewer: Viewer,
  taskId: string,
  teamId: string,
  input: SystemInput,
): Promise<void> {
  const task = await findTask(viewer, taskId);
  if (!task) throw noSuchTask(taskId);
  const sight = visibility(viewer, task, { id: teamId, kind: "team" });
  if (!sight.files) throw new Forbidden("Only the team or an organiser can describe its system.");
  const { name, description, paperUrl, codeUrl } = parseInput(systemInputSchema, input);
  const data = {
    systemName: typedLine(name, "A system's name", { max: 100 }),
    systemDescription: typedText(description, "A system's description", { max: 5_000 }),
    paperUrl: webAddress(paperUrl, "The paper's link"),
    codeUrl: webAddress(codeUrl, "The code's link"),
  };
  await db().$transaction(async (transaction) => {
    const [row] = await transaction.registration.updateManyAndReturn({
      where: { taskId, teamId },
      data,
      include: { team: true },
    });
    if (!row) throw new NotFound("This team has not entered the task.");
    if (sight.console)
      await recorder(transaction, viewer, taskId)("describe-system", `Edited ${row.team.name}'s system description`);
  });
}
