// The entries of a backup, in order:
//   backup.json       the manifest
//   tables/NAME/N     a JSON array of rows, each value in PostgreSQL's text form
//   jobs.json         the queue
//   files/KEY/N       a piece of a stored file
//   end.json          the summary
import * as z from "zod";

export const FORMAT_VERSION = 1;

export const versionSchema = z.object({ format: z.literal("stancebench-backup"), version: z.int() });

export const manifestSchema = versionSchema.extend({
  release: z.string(),
  createdAt: z.iso.datetime(),
  /** The schema that the rows fit. A restore builds that one, and migrates once they are in. */
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })),
  /** Each table's columns. */
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string()),
});

export const summarySchema = z.object({ rows: z.record(z.string(), z.int()), files: z.int() });

export type Manifest = z.infer<typeof manifestSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type Row = (string | null)[];

export interface BackupReport extends Summary {
  file: string;
  createdAt: string;
}

/** What a site keeps outside its database. A file never changes once it has been written. */
export interface StoredFiles {
  keys(): Promise<string[]>;
  read(key: string): Promise<AsyncIterable<Uint8Array> | undefined>;
  write(key: string, content: AsyncIterable<Uint8Array>): Promise<void>;
  remove(key: string): Promise<void>;
}

/** The table's name or the file's key, if an entry is a piece of one. */
export function pieceOf(folder: "tables" | "files", entryName: string): string | undefined {
  return entryName.startsWith(`${folder}/`)
    ? entryName.slice(folder.length + 1, entryName.lastIndexOf("/"))
    : undefined;
}
