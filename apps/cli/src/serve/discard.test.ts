import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { discardRest } from "./discard";

it("ends a connection whose refused body never ends, and keeps one that has gone on to another request", async () => {
  const sockets = new Map();
  const server = createServer((request, response) => {
    sockets.set(request.url, request.socket);
    response.once("finish", () => discardRest(request));
    setImmediate(() => response.writeHead(401).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close().closeAllConnections();
  });
  async function sendHalf(path) {
    const client = connect(server.address().port, "127.0.0.1").on("error", () => {});
    client.write(`POST ${path} HTTP/1.1\r\nHost: site\r\nContent-Length: 2\r\n\r\n{`);
    await once(client, "data");
    return client;
  }

  await sendHalf("/endless");
  const client = await sendHalf("/late");
  client.write("}GET /next HTTP/1.1\r\nHost: site\r\n\r\n");
  await once(client, "data");
  vi.runAllTimers();
  expect([sockets.get("/endless").destroyed, sockets.get("/next").destroyed]).toEqual([true, false]);
});
