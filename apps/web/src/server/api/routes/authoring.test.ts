import { VISITOR } from "@stancebench/competition/viewer";
import { UsageError } from "@stancebench/core/errors";
import { expect, it, vi } from "vitest";
import { AUTHORING_ROUTES } from "./authoring";

// A mock holds in this thread alone, so the routes can only answer by reading their tables in another.
vi.mock("@stancebench/formats/unpack", () => ({
  unpack: () => Promise.reject(new Error("Read in the thread that serves pages")),
}));

const viewer = { ...VISITOR, organiser: true, user: { id: "ada", name: "Ada", email: "ada@example.org" } };

function post(step, fields = {}) {
  const body = new FormData();
  body.set("file", new File(["id,text,stance\n1,Yes,for\n2,No,against\n"], "posts.csv"));
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  const route = AUTHORING_ROUTES.find(({ path }) => path.endsWith(`/authoring/${step}`));
  const request = new Request(`http://localhost${route.path}`, { method: "POST", body });
  return route.handle({ request, viewer, params: {}, query: { check: true } });
}

it("inspects tables off the site's thread", async () => {
  expect(await post("tables")).toMatchObject({ tables: [{ rows: 2 }], suggested: { labelColumns: ["stance"] } });
});

it("checks a task off the site's thread", async () => {
  const choices = { id: "posts", title: "Posts", textColumn: "text", subtasks: [{ column: "mood" }] };
  const reply = await post("tasks", { choices: JSON.stringify(choices) });
  expect((await reply.json()).findings).toMatchObject([{ message: expect.stringContaining('no column "mood"') }]);
});

it("reads a bundle off the site's thread, and keeps its refusal a wrong call", async () => {
  const refusal = await post("imports").catch((error) => error);
  expect(refusal).toBeInstanceOf(UsageError);
  expect(refusal.message).toContain("A bundle is a zip of one task folder");
});
