import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { vi } from "vitest";
import { describeNeeding } from "./prerequisites";

const weedPath = [process.env.WEED, ...(process.env.PATH ?? "").split(delimiter).map((at) => join(at, "weed"))].find(
  (path) => path && existsSync(path),
);

export function describeWithBucket(name: string, suite: () => void): void {
  describeNeeding("seaweedfs", weedPath !== undefined, name, suite);
}

async function freePorts(count: number): Promise<number[]> {
  const servers = Array.from({ length: count }, () => createServer().listen(0, "127.0.0.1"));
  await Promise.all(servers.map((server) => once(server, "listening")));
  const ports = servers.map((server) => (server.address() as AddressInfo).port);
  await Promise.all(servers.map((server) => once(server.close(), "close")));
  return ports;
}

export interface Bucket {
  /** For `fileStore`, a site or a runner. */
  settings: Record<"STANCEBENCH_STORE" | "AWS_ACCESS_KEY_ID" | "AWS_SECRET_ACCESS_KEY", string>;
  stop(): Promise<void>;
}

/** A SeaweedFS server of its own on loopback, with one empty bucket. */
export async function startBucket(): Promise<Bucket> {
  const folder = mkdtempSync(join(tmpdir(), "stancebench-bucket-"));
  const keys = { accessKey: "tester", secretKey: "a/secret+of/the/test" };
  const identities = [{ name: "tester", credentials: [keys], actions: ["Admin", "Read", "Write", "List"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  const names = ["s3", "master", "volume", "filer"].flatMap((part) => [`${part}.port`, `${part}.port.grpc`]);
  const ports = await freePorts(names.length);
  const flags = [
    ...names.map((name, at) => `-${name}=${ports[at]}`),
    ...["-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-dir=.", "-master.volumeSizeLimitMB=256", "-volume.max=32"],
    ...["-s3", "-s3.config=s3.json", "-s3.localSocket=s3.sock", "-filer.localSocket=filer.sock"],
    ...["-s3.port.iceberg=0", "-master.telemetry=false", "-master.peers=none"],
  ];
  const server = spawn(weedPath!, ["server", ...flags], { cwd: folder, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(server, "exit");
  let log = "";
  await new Promise<void>((resolve, reject) => {
    server.stderr.on("data", (chunk) => {
      log += chunk;
      if (/Start Seaweed S3 API Server/.test(log)) resolve();
    });
    exited.then(() => reject(new Error(`SeaweedFS did not start:\n${log.slice(-2_000)}`)), reject);
  });
  const address = `http://127.0.0.1:${ports[0]}`;
  await vi.waitFor(() => fetch(address), { timeout: 30_000 });
  await fetch(`http://127.0.0.1:${ports[names.indexOf("filer.port")]}/buckets/stancebench/`, { method: "POST" });
  return {
    settings: {
      STANCEBENCH_STORE: `${address}/stancebench/site`,
      AWS_ACCESS_KEY_ID: keys.accessKey,
      AWS_SECRET_ACCESS_KEY: keys.secretKey,
    },
    async stop() {
      server.kill("SIGKILL");
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
