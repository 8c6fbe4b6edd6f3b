import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { db } from "@stancebench/db/client";
import { UPLOAD_LIMITS } from "@stancebench/formats/limits";
import { unpack } from "@stancebench/formats/unpack";
import { beforeAll, describe, expect, it } from "vitest";
import { ROUTES } from "../../server/api/routes/all";
import { useSites } from "../sites";
import { ANALYSTS } from "./audiences";
import { assembleCast, type Cast, ROLES, type Role } from "./cast";
import { otherSecrets, replaceGold, type Scene, STATES, setScene } from "./scene";
import { secretsOf } from "./secrets";
import { CALLS, TABLE } from "./table";

type Call = (typeof CALLS)[number];

const DENIALS = [307, 401, 403, 404];
/** The tables that a change by a stranger would show in. */
const GUARDED =
  "Task Phase Split Submission FinalChoice Registration Entrant Allowance Charge TaskRole OrganiserInvitation Announcement AuditEntry Correction Job";

const isRead = ({ row, reads }: Call) => reads || /^(GET|PAGE) /.test(row);
const READS = CALLS.filter(isRead);
const CHANGES = CALLS.filter((call) => !isRead(call));

it("the table has every route and page, and no others", () => {
  const files = readdirSync(fileURLToPath(new URL("../../app", import.meta.url)), {
    recursive: true,
    encoding: "utf8",
  });
  const folders = (name: RegExp) =>
    files.filter((file) => name.test(file)).map((file) => file.replace(/\/?[^/]+$/, ""));
  expect(folders(/(^|\/)route\.\w+$/)).toEqual(["api/[...path]"]);
  const pages = folders(/(^|\/)page\.\w+$/).map((folder) => `PAGE /${folder}`);
  expect(Object.keys(TABLE).sort()).toEqual(
    [...ROUTES.map(({ method, path }) => `${method} ${path}`), ...pages].sort(),
  );
});

describe("each role", () => {
  const sites = useSites(1);
  let cast: Cast;
  beforeAll(async () => {
    cast = await assembleCast();
  });

  async function textOf(response: Response) {
    const bytes = new Uint8Array(await response.arrayBuffer());
    const isZip = response.headers.get("content-type") === "application/zip";
    const files = isZip ? await unpack([{ name: "reply.zip", bytes }], UPLOAD_LIMITS) : [{ name: "", bytes }];
    return files.map((file) => `${file.name}${Buffer.from(file.bytes)}`).join("\n");
  }

  async function ask({ names }: Scene, role: Role, call: Call) {
    const [method, path] = call.row.split(" ") as [string, string];
    const id = path.startsWith("/jobs") ? names.job : names.submission;
    const target = `${path}?${call.query ?? ""}`.replace(/[{[](\w+)[}\]]/g, (_, name) => ({ ...names, id })[name]!);
    const form = new FormData();
    if (call.file) form.set("file", new File([call.file], "file.csv"));
    const response = await fetch(sites[0]!.url + target, {
      method: method === "PAGE" ? "GET" : method,
      headers: { origin: sites[0]!.url, ...(cast[role].cookie && { cookie: cast[role].cookie }) },
      body: call.file ? form : call.json && JSON.stringify(call.json),
      redirect: "manual",
    });
    const { status, headers } = response;
    const where = `${call.row}${call.query ? `?${call.query}` : ""} as ${role}`;
    return {
      role,
      call,
      where,
      status,
      isJson: headers.get("content-type")?.includes("/json"),
      text: await textOf(response),
    };
  }

  type Reply = Awaited<ReturnType<typeof ask>>;

  /** The organiser goes first, so that whatever is cached is there to be leaked. */
  async function askEach(scene: Scene, call: Call, asks: (role: Role, call: Call) => boolean) {
    const first = asks("organiser", call) ? [await ask(scene, "organiser", call)] : [];
    const others = ROLES.filter((role) => role !== "organiser" && asks(role, call));
    return [...first, ...(await Promise.all(others.map((role) => ask(scene, role, call))))];
  }

  async function askAll(
    scene: Scene,
    calls: Call[],
    asks: (role: Role, call: Call) => boolean = () => true,
    together = 8,
  ) {
    const replies: Reply[] = [];
    for (let at = 0; at < calls.length; at += together) {
      const batch = calls.slice(at, at + together).map((call) => askEach(scene, call, asks));
      replies.push(...(await Promise.all(batch)).flat());
    }
    return replies;
  }

  function faultsOf(scene: Scene, { role, call, where, status, isJson, text }: Reply) {
    const allowed = call.audience(scene.state).includes(role);
    // A change may be let in and then found wrong, such as publishing a phase that is still open.
    const letIn =
      status < 300 || status === call.answer || (/^(?!GET|PAGE)/.test(call.row) && [400, 422].includes(status));
    const faults = (allowed ? letIn : !letIn && DENIALS.includes(status))
      ? []
      : [`${where}: ${status} ${isJson ? text.slice(0, 200) : ""}`];
    for (const [name, { pattern, audience }] of call.describes ? [] : Object.entries(secretsOf(scene))) {
      if (!audience(scene.state).includes(role) && pattern.test(text)) faults.push(`${where} reveals ${name}`);
    }
    const promised = ROUTES.find(({ method, path }) => `${method} ${path}` === call.row)?.replies[status];
    const parsed = isJson && promised && "json" in promised && promised.json.safeParse(JSON.parse(text));
    if (parsed && !parsed.success) faults.push(`${where} breaks its schema: ${parsed.error.message}`);
    return faults;
  }

  function guardedRows() {
    const tables = GUARDED.split(" ").map((table) => `SELECT '${table}' || t::text AS row FROM "${table}" t`);
    return db().$queryRawUnsafe(`${tables.join(" UNION ALL ")} ORDER BY row`);
  }

  describe.each(STATES)("while a task is %s", (state) => {
    let scene: Scene;
    let replies: Reply[];
    const isAllowed = (role: Role, call: Call) => call.audience(state).includes(role);

    beforeAll(async () => {
      scene = await setScene(cast, state);
      replies = await askAll(scene, READS);
      // Out of sight, so that lists of tasks hold nothing of it in the next state.
      return () => db().task.update({ where: { id: scene.names.task }, data: { draft: true } });
    });

    it("reads what the table allows, and no secret besides", () => {
      expect(replies.flatMap((reply) => faultsOf(scene, reply))).toEqual([]);
    });

    it("is led from the board only to submissions that it can open, and told which of a team's stands there", () => {
      const boards = replies.filter(
        ({ call, status }) => call.row === "PAGE /tasks/[task]/leaderboard" && !call.query && status === 200,
      );
      const linked = boards.filter(({ text }) => text.includes(`href="/submissions/${scene.names.rivals}"`));
      const own = state === "live" || state === "frozen" ? ["rival"] : [];
      expect(new Set(linked.map(({ role }) => role))).toEqual(new Set([...ANALYSTS(state), ...own]));
      expect(boards[0]!.text).toContain(state === "published" ? "that each team chooses" : "team’s best submission");
    });

    it("would be caught, since every secret is found in what the organiser reads", () => {
      const texts = replies.filter(({ role, call }) => role === "organiser" && !call.describes).map(({ text }) => text);
      const unfound = Object.entries(secretsOf(scene)).filter(
        ([, { pattern }]) => !texts.some((text) => pattern.test(text)),
      );
      expect(unfound.map(([name]) => name)).toEqual([]);
    });

    if (state !== "published" && state !== "draft") {
      it("gets the same bytes from the API when the hidden labels and the scored rows are others", async () => {
        const routes = READS.filter(
          ({ row, describes }) => !row.startsWith("PAGE") && !describes && !row.includes("/runners"),
        );
        const timeless = ({ status, text }: Reply) => `${status} ${text.replace(/stood at .*? UTC/, "")}`;
        await replaceGold(scene, otherSecrets(scene));
        const again = await askAll(
          scene,
          routes,
          (role, { row }) => role !== "organiser" || row.endsWith("results.csv"),
        );
        await replaceGold(scene, scene.items);
        const changed = again.filter(
          (reply) =>
            timeless(reply) !== timeless(replies.find(({ role, call }) => role === reply.role && call === reply.call)!),
        );
        expect(changed.map(({ where }) => where)).toEqual(["GET /api/v1/tasks/{task}/results.csv as organiser"]);
      });
    }

    it("changes nothing where the table does not allow it", async () => {
      const before = await guardedRows();
      const denied = await askAll(scene, CHANGES, (role, call) => !isAllowed(role, call));
      expect(denied.flatMap((reply) => faultsOf(scene, reply))).toEqual([]);
      expect(await guardedRows()).toEqual(before);
    });

    it("is let in to change what the table allows", async () => {
      expect((await askAll(scene, CHANGES, isAllowed, 1)).flatMap((reply) => faultsOf(scene, reply))).toEqual([]);
    });
  });
});
