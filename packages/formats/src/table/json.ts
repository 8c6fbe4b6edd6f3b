import { tableFromGrid } from "./header";
import { checkJsonSize } from "./json-size";
import { invalidJson, type JsonNode, parseJson } from "./json-tree";
import { type Column, checkSize, KEY_COLUMN, type Table, type TableOptions } from "./table";

/** Fills a table one cell at a time, as JSON gives its values in any order and may leave some out. */
class SparseTable {
  private readonly columns = new Map<string, Column>();
  rows = 0;

  constructor(
    private readonly file: string,
    private readonly options: TableOptions,
  ) {}

  has(row: number, name: string): boolean {
    return this.columns.get(name)?.values[row] !== undefined;
  }

  setText(row: number, name: string, text: string, line: number): void {
    const column = this.columns.get(name) ?? { name, values: [], lines: [] };
    this.columns.set(name, column);
    this.rows = Math.max(this.rows, row + 1);
    checkSize(this.file, this.rows, this.columns.size, this.options.limits);
    while (column.values.length < row) column.values.push(undefined);
    column.values[row] = text;
    column.lines[row] = line;
  }

  /** `[label, confidence]` and `{label, confidence}` fill two columns. */
  set(row: number, name: string, node: JsonNode): void {
    const member = (pattern: RegExp): JsonNode | undefined => node.children.find(({ key }) => pattern.test(key!));
    const pair =
      node.kind === "object" ? [member(/^(label|veracity|stance)$/i), member(/^confidence$/i)] : node.children;
    const [label, confidence] = node.kind === "scalar" ? [node] : pair.length <= 2 ? pair : [];
    const text = label?.kind === "scalar" ? label.text : node.children.length === 0 ? "" : `(a JSON ${node.kind})`;
    // A key that one record repeats becomes a second column, so that neither value wins unseen.
    this.setText(row, this.has(row, name) ? `${name}.1` : name, text, node.line);
    if (confidence) this.setText(row, `${name} confidence`, confidence.text, confidence.line);
  }

  addRecord(record: JsonNode, id?: string): void {
    const row = this.rows;
    for (const member of record.children) this.set(row, member.key!, member);
    if (id !== undefined) this.setText(row, KEY_COLUMN, id, record.line);
  }

  /** Values by id. A repeated id starts a row of its own, which leaves the judging of it to the caller. */
  addColumn(name: string, members: readonly JsonNode[], rowOf: Map<string, number>): void {
    members.forEach((member, position) => {
      const id = member.key ?? String(position);
      let row = rowOf.get(id);
      if (row === undefined || this.has(row, name)) {
        row = this.rows;
        rowOf.set(id, row);
        this.setText(row, KEY_COLUMN, id, member.line);
      }
      this.set(row, name, member);
    });
  }

  finish(): Table {
    const columns = [...this.columns.values()];
    for (const { values } of columns) while (values.length < this.rows) values.push(undefined);
    return { file: this.file, columns };
  }
}

function gridOf(rows: readonly JsonNode[]): { cells: string[]; line: number }[] {
  return rows.map(({ children, line }) => ({ cells: children.map(({ text }) => text), line }));
}

/** Every shape that pandas' `to_json` writes, an `answer.json`, and a plain map from id to label. */
function tableOf(file: string, root: JsonNode, options: TableOptions): Table {
  const { children } = root;
  const member = (name: string): JsonNode | undefined => children.find(({ key }) => key === name);
  const hasKnownKey = (node: JsonNode): boolean =>
    node.kind === "object" && node.children.some(({ key }) => options.isKnownColumn(key!));
  const table = new SparseTable(file, options);

  if (root.kind === "array") {
    if (children[0]?.kind === "array") return tableFromGrid(file, gridOf(children), options);
    for (const record of children) if (record.kind === "object") table.addRecord(record);
    return table.finish();
  }
  const [names, data] = [member("columns"), member("data")];
  if (names?.kind === "array" && data?.kind === "array") {
    const grid = gridOf([names, ...data.children]);
    // The index may hold the ids. It becomes an unnamed column, as in pandas' CSV.
    const index = member("index")?.children;
    if (index) for (const [at, { cells }] of grid.entries()) cells.unshift(index[at - 1]?.text ?? "");
    return tableFromGrid(file, grid, options);
  }
  const recordLists = children.filter(
    (node) => node.kind === "array" && node.children[0] && hasKnownKey(node.children[0]),
  );
  if (recordLists.length > 0) {
    for (const list of recordLists)
      for (const record of list.children) if (record.kind === "object") table.addRecord(record);
  } else if (children.every(({ kind }) => kind === "scalar") && hasKnownKey(root)) table.addRecord(root);
  else if (!hasKnownKey(root) && children.some(hasKnownKey))
    for (const record of children.filter(hasKnownKey)) table.addRecord(record, record.key);
  else if (!hasKnownKey(root) && children.every(({ kind }) => kind !== "object"))
    table.addColumn("label", children, new Map());
  else {
    const rowOf = new Map<string, number>();
    for (const column of children) table.addColumn(column.key!, column.children, rowOf);
  }
  return table.finish();
}

/** One JSON document, or JSON Lines. */
export function readJson(file: string, text: string, options: TableOptions): Table {
  checkJsonSize(file, text, options.limits);
  const { root, more } = parseJson(file, text, 1, options.limits);
  if (!more) return tableOf(file, root, options);
  const table = new SparseTable(file, options);
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    const source = text.slice(start, end).trim().replace(/,$/, "");
    start = end;
    if (source === "" || source.startsWith("//")) continue;
    const parsed = parseJson(file, source, line, options.limits);
    if (parsed.more || parsed.root.kind !== "object") throw invalidJson(file, line, source);
    table.addRecord(parsed.root);
  }
  return table.finish();
}
