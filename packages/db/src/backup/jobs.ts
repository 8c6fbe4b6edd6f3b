import type pg from "pg";

/** The jobs still to be done, as JSON. graphile-worker's public view of them leaves out their payloads. */
export async function readJobs(client: pg.Client): Promise<string> {
  const { rows } = await client.query<{ jobs: string }>(`
    SELECT coalesce(json_agg(job), '[]')::text AS jobs FROM (
      SELECT task_identifier, payload, queue_name, shown.run_at, shown.max_attempts, shown.key, shown.priority
      FROM graphile_worker.jobs shown JOIN graphile_worker._private_jobs USING (id)
      WHERE shown.attempts < shown.max_attempts OR shown.locked_at IS NOT NULL ORDER BY id
    ) job`);
  return rows[0]!.jobs;
}

/** Queues them afresh, so that none stays locked by a runner of the old site. */
export async function addJobs(client: pg.Client, jobs: string): Promise<void> {
  await client.query(
    `SELECT graphile_worker.add_job(task_identifier, payload, queue_name, run_at, max_attempts, key, priority)
     FROM json_to_recordset($1::json) AS job(
       task_identifier text, payload json, queue_name text, run_at timestamptz, max_attempts int, key text, priority int
     )`,
    [jobs],
  );
}
