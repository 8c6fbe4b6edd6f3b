import { spawn } from "node:child_process";
import { once } from "node:events";
import { Pool } from "undici";
import { median, type Result } from "../measure";
import { BOARD_PAGE, type Contest } from "./contest";

const CONNECTIONS = 32;
const ROUNDS = 3;
const ROUND_MS = 2_000;
const AS_A_BROWSER = { "accept-encoding": "gzip" };

/** The quickest static page that Node can serve: bytes in memory, already compressed, with no routing. */
const STATIC_SERVER = `
  const page = require("node:fs").readFileSync(0);
  const headers = { "content-type": "text/html", "content-encoding": "gzip", "content-length": page.length };
  const server = require("node:http").createServer((_, response) => response.writeHead(200, headers).end(page));
  server.listen(0, "127.0.0.1", () => console.log(server.address().port));`;

async function get(pool: Pool): Promise<Buffer> {
  const { statusCode, body } = await pool.request({ method: "GET", path: BOARD_PAGE, headers: AS_A_BROWSER });
  if (statusCode !== 200) throw new Error(`The board got ${statusCode}.`);
  return Buffer.from(await body.arrayBuffer());
}

async function pagesPerSecond(pool: Pool): Promise<number> {
  const began = performance.now();
  let pages = 0;
  const client = async (): Promise<void> => {
    for (; performance.now() - began < ROUND_MS; pages++) await get(pool);
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, client));
  return pages / ((performance.now() - began) / 1000);
}

export async function servingRate({ url }: Contest): Promise<Result> {
  const site = new Pool(url, { connections: CONNECTIONS });
  const page = await get(site);
  const server = spawn(process.execPath, ["--input-type=commonjs", "--eval", STATIC_SERVER]);
  server.stdin.end(page);
  const peer = new Pool(`http://127.0.0.1:${Number((await once(server.stdout, "data"))[0])}`, {
    connections: CONNECTIONS,
  });
  try {
    const rounds: [number, number][] = [];
    for (let round = 0; round <= ROUNDS; round++) rounds.push([await pagesPerSecond(site), await pagesPerSecond(peer)]);
    const [ours, theirs] = [0, 1].map((side) => median(rounds.slice(1).map((rates) => rates[side]!))) as [
      number,
      number,
    ];
    return {
      name: "public board of 1,000 teams, against a static page",
      ours: `${Math.round(ours)} pages/s`,
      peer: `${Math.round(theirs)} pages/s`,
      ratio: ours / theirs,
      goal: 0.5,
      note: `the same ${Math.round(page.length / 1000)} kB, gzipped, from a bare Node server's memory; ${CONNECTIONS} connections`,
    };
  } finally {
    await Promise.all([site.close(), peer.close()]);
    server.kill();
  }
}
