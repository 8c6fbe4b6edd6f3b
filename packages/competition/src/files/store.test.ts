import { createHash, randomBytes } from "node:crypto";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { type Bucket, describeWithBucket, startBucket } from "@stancebench/testing/bucket";
import { scratchFolder } from "@stancebench/testing/scratch";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { fileStore, removeFolder } from "./store";

const saying = (words) => Readable.from([Buffer.from(words)]);

function behavesAsAStore(open) {
  it("gives back a file of several parts, byte for byte", async () => {
    const [sent, received] = [createHash("sha1"), createHash("sha1")];
    async function* content() {
      for (let count = 0; count < 35; count++) {
        const chunk = randomBytes(1_000_003);
        sent.update(chunk);
        yield chunk;
      }
    }
    await open().write("large/file", content());
    for await (const chunk of await open().read("large/file")) received.update(chunk);
    expect(received.digest("hex")).toBe(sent.digest("hex"));
  });

  it("tells an empty file from a missing one", async () => {
    await open().write("empty", Readable.from([]));
    expect(await text(await open().read("empty"))).toBe("");
    expect(await open().read("missing")).toBeUndefined();
  });

  it("keeps nothing of a stream that fails", async () => {
    async function* cutShort() {
      yield randomBytes(1_000);
      throw new Error("cut short");
    }
    await expect(open().write("broken/file", cutShort())).rejects.toThrow("cut short");
    expect(await open().list("broken/")).toEqual([]);
  });

  it("lists and removes one folder alone", async () => {
    const store = open();
    for (const key of ["a/1", "a/deep/2", "ab/3"]) await store.write(key, saying(key));
    expect(await store.list("a/")).toEqual(["a/1", "a/deep/2"]);
    await removeFolder(store, "a/");
    await store.remove("a/1");
    expect(await store.list("a/")).toEqual([]);
    expect(await text(await store.read("ab/3"))).toBe("ab/3");
  });
}

describe("a folder", () => {
  const home = scratchFolder();
  const open = () => fileStore({ STANCEBENCH_HOME: home });
  behavesAsAStore(open);

  it("refuses a key that leads out of it", async () => {
    await expect(open().write("../outside", saying("x"))).rejects.toThrow("not a key");
  });
});

describeWithBucket("a bucket", () => {
  let bucket: Bucket;
  beforeAll(async () => {
    bucket = await startBucket();
  });
  afterAll(() => bucket?.stop());
  behavesAsAStore(() => fileStore(bucket.settings));

  it("does not take wrong keys for a missing file", async () => {
    await expect(fileStore({ ...bucket.settings, AWS_SECRET_ACCESS_KEY: "wrong" }).read("empty")).rejects.toThrow();
  });
});

it("says what a bucket's settings lack", () => {
  expect(() => fileStore({ STANCEBENCH_STORE: "s3://bucket" })).toThrow("https://HOST/BUCKET");
  expect(() => fileStore({ STANCEBENCH_STORE: "https://store.invalid/bucket" })).toThrow("AWS_ACCESS_KEY_ID");
});
