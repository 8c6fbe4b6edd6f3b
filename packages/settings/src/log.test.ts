import { afterEach, expect, it, vi } from "vitest";
import { log } from "./log";

afterEach(() => vi.restoreAllMocks());

function logged(event, fields) {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  log.error(event, fields);
  return write.mock.calls[0][0];
}

it("writes one line of JSON, whatever the text holds", () => {
  const line = logged("Failed", { team: 'a\n{"level":"info"}', error: new Error("the cause") });
  expect(line.trimEnd()).not.toContain("\n");
  expect(JSON.parse(line)).toMatchObject({
    level: "error",
    event: "Failed",
    error: expect.stringContaining("the cause"),
  });
});

it.each([
  ["postgresql://me:p@ss-word@db/site", "postgresql://me:[hidden]@db/site"],
  ["smtp://mail?user=me&password=hunter2&tls=1", "smtp://mail?user=me&password=[hidden]&tls=1"],
  [`Bearer sb_${"a".repeat(40)}`, "Bearer sb_[hidden]"],
  [`/join/${"a-_9".repeat(8)}`, "/join/[hidden]"],
  [`/sign-in?next=%2Fjoin%2F${"a-_9".repeat(8)}`, "/sign-in?next=%2Fjoin%2F[hidden]"],
  ["/teams/0b0e7a52-3f0c-4d0b-9d53-0c1f2f6d7a11", "/teams/0b0e7a52-3f0c-4d0b-9d53-0c1f2f6d7a11"],
])("writes %s as %s", (text, shown) => {
  expect(JSON.parse(logged(text, { nested: { text } }))).toMatchObject({ event: shown, nested: { text: shown } });
});
