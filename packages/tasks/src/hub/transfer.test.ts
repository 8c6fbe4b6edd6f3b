import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { silentProgress } from "@stancebench/core/progress";
import { scratchFolder } from "@stancebench/testing/scratch";
import { expect, it, onTestFinished } from "vitest";
import { fetchHubFile } from "./files";
import { NotOnHub } from "./refusal";

const CONTENT = "abcdefghij";
const FACTS = { "x-repo-commit": "c".repeat(40), "x-linked-etag": "e".repeat(40), "x-linked-size": CONTENT.length };
const scratch = scratchFolder();

async function listen(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** `send` is the CDN. It gets the first byte that was asked for, and a way to break off once some have arrived. */
async function fetchFrom(send) {
  let onArrival = () => {};
  const cdn = await listen(({ headers }, response) => {
    const breakAfter = (text) => {
      onArrival = () => response.destroy();
      response.write(text);
    };
    send(response, Number(headers.range?.match(/\d+/) ?? 0), breakAfter);
  });
  const endpoint = await listen((_, response) => response.writeHead(302, { ...FACTS, location: cdn }).end());
  const hub = { endpoint, cache: mkdtempSync(join(scratch, "hub-")), offline: false };
  const progress = { ...silentProgress, start: () => ({ update: () => onArrival(), finish() {} }) };
  return readFileSync(await fetchHubFile({ repo: "team/model" }, "file", { progress, hub }), "utf8");
}

it("takes up a broken download where it stopped", async () => {
  const starts = [];
  const content = await fetchFrom((response, from, breakAfter) => {
    starts.push(from);
    response.writeHead(from ? 206 : 200);
    if (from < 8) breakAfter(CONTENT.slice(from, from + 4));
    else response.end(CONTENT.slice(from));
  });
  expect([content, starts]).toEqual([CONTENT, [0, 4, 8]]);
});

it("does so with a server that knows no ranges, until it brings nothing new", async () => {
  expect(await fetchFrom((response, from, breakAfter) => (from ? response.end(CONTENT) : breakAfter("abc")))).toBe(
    CONTENT,
  );
  await expect(fetchFrom((_response, _from, breakAfter) => breakAfter("abc"))).rejects.toThrow("Run the command again");
});

it("refuses a small file of the wrong size, which has no SHA-256", async () => {
  await expect(fetchFrom((response) => response.end("<html>"))).rejects.toThrow("6 bytes instead of 10");
});

it("does not blame the model when its CDN refuses", async () => {
  const error = await fetchFrom((response) => response.writeHead(403).end()).catch((error) => error);
  expect([error instanceof NotOnHub, error.message]).toEqual([false, expect.stringContaining("refused the download")]);
});
