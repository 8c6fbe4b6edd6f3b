import pg from "pg";

/**
 * Gives a function that names the state of a whole database server: the name changes with every committed write, to
 * any table and from any process. It has a connection of its own, so it never waits behind the site's queries.
 */
export function watchDatabase(url: string): () => Promise<string> {
  const pool = new pg.Pool({ connectionString: url, max: 1, connectionTimeoutMillis: 5_000, query_timeout: 5_000 });
  pool.on("error", () => {});
  return async () => (await pool.query("SELECT pg_current_snapshot()::text AS version")).rows[0].version;
}
