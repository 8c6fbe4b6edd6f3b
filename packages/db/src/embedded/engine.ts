/** A database that this process runs. It listens on a socket in a private folder, and never on a port. */
export interface RunningEngine {
  url: string;
  stop(): Promise<void>;
}

export const SOCKET_NAME = ".s.PGSQL.5432";

export function socketUrl(folder: string): string {
  // The port and sslmode are spelt out so that PGPORT and PGSSLMODE cannot change them.
  return `postgresql://postgres@localhost:5432/postgres?host=${folder}&sslmode=disable`;
}
