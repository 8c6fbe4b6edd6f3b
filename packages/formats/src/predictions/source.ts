import type { Column, Table } from "../table/table";
import type { Expectation } from "./expectation";
import type { LabelReader } from "./labels";

/** A table that has ids. */
export interface Sheet extends Table {
  idColumn: Column;
  ids: string[];
}

/** A subtask, with the way that its labels are read in this upload. */
export interface Target extends Expectation {
  readLabel: LabelReader;
}

/** Where one subtask's predictions are. */
export interface Source {
  target: Target;
  sheet: Sheet;
  labels: Column;
}
