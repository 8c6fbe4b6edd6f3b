import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

export const MOCK_COMMIT: string = "c".repeat(40);

type Files = Record<string, string | Uint8Array>;

export interface MockHub {
  url: string;
  cdnUrl: string;
  /** What the CDN sends. Change it to damage a download. */
  served: Files;
  /** Replies that the hub gives first, one to a request. */
  faults: [status: number, headers: Record<string, string>][];
  requests: { revision: string; file: string }[];
  downloads: { file: string; token?: string }[];
  stop(): void;
}

async function listen(handle: RequestListener): Promise<{ url: string; stop(): void }> {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = (): void => server.close().closeAllConnections();
  onTestFinished(stop);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop };
}

/** Serves `team/model` as Hugging Face's hub does, sending downloads on to another host. It ends with the test. */
export async function startMockHub(files: Files, token?: string): Promise<MockHub> {
  const log: Omit<MockHub, "url" | "cdnUrl" | "stop"> = {
    served: { ...files },
    faults: [],
    requests: [],
    downloads: [],
  };
  const cdn = await listen(({ url, method, headers }, response) => {
    // A signed address is good for one method.
    if (method !== "GET") return void response.writeHead(403).end();
    log.downloads.push({ file: url!.slice(1), token: headers.authorization });
    response.end(log.served[url!.slice(1)]);
  });

  function reply(address: string, authorization?: string): MockHub["faults"][number] {
    const [, repo, revision = "", file = ""] = address.match(/^\/(.+?)\/resolve\/([^/]+)\/(.+)$/) ?? [];
    log.requests.push({ revision, file });
    if (log.faults.length > 0) return log.faults.shift()!;
    if (repo === "team/renamed") return [307, { location: address.replace(repo, "team/model") }];
    if (repo !== "team/model" || (token && authorization !== `Bearer ${token}`)) return [401, {}];
    if (!["main", MOCK_COMMIT].includes(revision)) return [404, { "x-error-code": "RevisionNotFound" }];
    const content = files[file];
    if (content === undefined) return [404, { "x-error-code": "EntryNotFound", "x-repo-commit": MOCK_COMMIT }];
    const etag = `"${createHash("sha256").update(content).digest("hex")}"`;
    const facts = {
      "x-repo-commit": MOCK_COMMIT,
      "x-linked-etag": etag,
      "x-linked-size": `${Buffer.byteLength(content)}`,
    };
    return [302, { location: `${cdn.url}/${file}`, ...facts }];
  }
  const hub = await listen(({ url, headers }, response) =>
    response.writeHead(...reply(url!, headers.authorization)).end(),
  );
  return { ...log, ...hub, cdnUrl: cdn.url };
}
