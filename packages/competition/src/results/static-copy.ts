import type { Task } from "@stancebench/core/task";
import { zipFiles } from "@stancebench/formats/write-predictions";
import { STYLE } from "@stancebench/reports/html/style";
import { element, Markup } from "@stancebench/reports/markup";
import type { Table } from "@stancebench/reports/tables/table";
import { tableOfBoard } from "../boards/exports";
import { findTask } from "../tasks/access";
import { inUtc } from "../typed-text";
import { VISITOR, type Viewer } from "../viewer";
import type { Results } from "../views/results";
import type { Download } from "../views/task";
import { visibleBoards, visibleSystems } from "./boards";
import { resultsTable } from "./results";

const OWN_STYLE = `
td.text, th.text { text-align: left; }
td small { white-space: nowrap; }
.system p { white-space: pre-line; }
@media (width < 40rem) {
  table, td small { font-size: .75rem; }
  td small { display: block; }
  td.text { min-width: 5rem; overflow-wrap: anywhere; }
}`;

function boardSection({ caption, columns, rows, notes, signature }: Table): Markup {
  const align = (at: number): string | undefined => (columns[at]!.numeric ? undefined : "text");
  const head = columns.map(({ title }, at) => element("th", { scope: "col", class: align(at) }, title));
  const body = rows.map((cells) =>
    element(
      "tr",
      {},
      cells.map(({ text, bold, aside }, at) =>
        element(
          "td",
          { class: align(at) },
          bold ? element("strong", {}, text) : text,
          aside && [" ", element("small", {}, aside)],
        ),
      ),
    ),
  );
  const table = element("table", {}, element("thead", {}, element("tr", {}, head)), element("tbody", {}, body));
  return element(
    "section",
    {},
    element("h2", {}, caption),
    rows.length > 0 ? element("div", { class: "scroll", tabindex: 0 }, table) : element("p", {}, "No entries."),
    [notes.join(" "), signature].map((note) => element("p", { class: "quiet" }, note)),
  );
}

function systemSection({ team, name, description, paperUrl, codeUrl }: Results["systems"][number]): Markup {
  const links = Object.entries({ Paper: paperUrl, Code: codeUrl }).map(
    ([text, href]) => href && [element("a", { href }, text), " "],
  );
  const heading = element("h3", {}, name ? `${team}: ${name}` : team);
  return element("section", { class: "system" }, heading, element("p", {}, description), element("p", {}, links));
}

function page({ title, summary }: Task, tables: Table[], systems: Results["systems"]): string {
  const head = element(
    "head",
    {},
    new Markup('<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'),
    element("title", {}, `${title}: results`),
    element("style", {}, new Markup(STYLE + OWN_STYLE)),
  );
  const main = element(
    "main",
    {},
    element("h1", {}, title),
    element("p", {}, summary),
    element("p", {}, element("a", { href: "results.csv" }, "All results as CSV")),
    tables.map(boardSection),
    systems.length > 0 && [element("h2", {}, "Systems"), systems.map(systemSection)],
  );
  const footer = element(
    "footer",
    {},
    `A copy of the boards as they stood at ${inUtc(new Date())}. Made by Stancebench.`,
  );
  return `<!doctype html>\n${element("html", { lang: "en" }, head, element("body", {}, main, footer)).source}\n`;
}

/** A page and a table that need no server. They are made to be put on the web, so they hold only what a visitor sees. */
export async function staticCopy(viewer: Viewer, taskId: string): Promise<Download | undefined> {
  const task = await findTask(viewer, taskId);
  if (!task) return undefined;
  const boards = await visibleBoards({ ...VISITOR, previews: [taskId] }, taskId);
  const systems = await visibleSystems(taskId, boards);
  const tables = await Promise.all(boards.map(({ phase, subtask, sight }) => tableOfBoard(phase, subtask, sight)));
  return zipFiles(`${taskId}-boards.zip`, [
    { name: "index.html", bytes: Buffer.from(page(task.definition as Task, tables, systems)) },
    { name: "results.csv", bytes: Buffer.from(resultsTable(boards, systems)) },
  ]);
}
