import { UsageError } from "@stancebench/core/errors";
import { PARTS, type Part } from "@stancebench/core/item";
import type { Subtask } from "@stancebench/core/task";
import { formatCount, listed } from "@stancebench/core/wording";
import { UNDECODABLE } from "@stancebench/formats/bytes";
import { readId } from "@stancebench/formats/predictions/id-column";
import { BLANK, labelKey, labelReader } from "@stancebench/formats/predictions/labels";
import { nameKey } from "@stancebench/formats/predictions/names";
import { looksRounded } from "@stancebench/formats/predictions/rounded-ids";
import { quoted } from "@stancebench/formats/refused";
import type { Column, Table } from "@stancebench/formats/table/table";

const LONGEST_CELL = 200_000;
const SHOWN_NAMES = 12;

/** A labelled table that cannot be used as it is. */
export class BadTable extends UsageError {}

/** Reads the cells of an organiser's table, and names the file and line of any fault. */
export class Cells {
  constructor(
    readonly table: Table,
    /** The table's name in messages. */
    readonly name: string,
  ) {}

  /** Whatever its case and spacing. */
  find(header: string): Column | undefined {
    const key = nameKey(header);
    const found = this.table.columns.filter(({ name }) =>
      key ? nameKey(name.replace(/\.\d+$/, "")) === key || name === header : name === header,
    );
    if (found.length > 1) throw new BadTable(`${this.name} has several columns named ${quoted(header)}. Keep one.`);
    return found[0];
  }

  lacks(headers: readonly string[]): string {
    const present = this.table.columns.slice(0, SHOWN_NAMES).map(({ name }) => quoted(name));
    const absent = headers.map((header) => quoted(header));
    return `${this.name} has no column ${listed(absent, "or")}. It has ${listed(present)}.`;
  }

  lineOf(row: number): number | undefined {
    return this.table.columns.find(({ lines }) => lines[row] !== undefined)?.lines[row];
  }

  fault(row: number, what: string): BadTable {
    return new BadTable(`${this.name}, line ${this.lineOf(row)}: ${what}`);
  }

  /** Trimmed, and with nothing that a CSV file, pandas or PostgreSQL could not carry. */
  text(column: Column | undefined, row: number): string {
    const value = column?.values[row];
    if (!value) return "";
    if (this.table.garbled && value.includes(UNDECODABLE)) {
      throw this.fault(row, `the ${column.name} is not UTF-8. Save the file as UTF-8.`);
    }
    if (value.length > LONGEST_CELL) {
      throw this.fault(row, `the ${column.name} has more than ${formatCount(LONGEST_CELL)} characters, the limit.`);
    }
    return (/[\0\r]/.test(value) ? value.replaceAll("\0", "").replace(/\r\n?/g, "\n") : value).trim().toWellFormed();
  }

  filled(column: Column, row: number): string {
    const value = this.text(column, row);
    if (!value) throw this.fault(row, `the ${column.name} is empty.`);
    return value;
  }

  /** Empty if it is missing or damaged. */
  soundId(column: Column, row: number): string {
    const id = readId(this.text(column, row));
    return looksRounded(id) ? "" : id;
  }

  id(column: Column, row: number): string {
    const id = readId(this.text(column, row));
    if (!id) throw this.fault(row, "the id is empty.");
    if (!looksRounded(id)) return id;
    throw this.fault(row, `a spreadsheet has rounded the id to ${id}. Keep the id column as text.`);
  }

  part(column: Column, row: number): Part {
    const value = this.text(column, row);
    const part = PARTS.find((name) => name === labelKey(value));
    if (!part) throw this.fault(row, `the ${column.name} is ${quoted(value)}, not public or private.`);
    return part;
  }

  /** From a row to its label, if it has one. */
  labels(column: Column | undefined, subtask: Subtask): (row: number) => string | undefined {
    const read = labelReader(subtask);
    return (row) => {
      const value = this.text(column, row);
      const position = read(value);
      if (position >= 0 || position === BLANK) return subtask.labels[position];
      const labels = listed(subtask.labels.slice(0, SHOWN_NAMES), "or");
      throw this.fault(row, `${quoted(value)} is not ${labels}. Correct it, or make it a label or an alias.`);
    };
  }
}
