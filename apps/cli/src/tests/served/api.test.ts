import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { basename, join } from "node:path";
import { json } from "node:stream/consumers";
import { runBuiltCli } from "@stancebench/testing/built-cli";
import { describeWithData } from "@stancebench/testing/prerequisites";
import { expectScores, realSubmissions } from "@stancebench/testing/real-submissions";
import { scratchFolder } from "@stancebench/testing/scratch";
import { type Site, startSite } from "@stancebench/testing/site";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { bearer, postForm, SAMPLE_PHASE, sampleFile, upload } from "./requests";

const folder = scratchFolder();
const ada = { name: "Ada", email: "ada@example.org", password: "a long enough password" };

let site: Site;
let token: string;
let teamId: string;
beforeAll(async () => {
  site = await startSite();
  ({ token, teamId } = await site.addTeam("Scripted"));
});
afterAll(() => site?.stop());

const get = (path, headers = {}) => fetch(site.url + path, { headers });
const stored = async () => (await (await get(`/api/v1/teams/${teamId}/submissions`, bearer(token))).json()).total;
const teamsOn = async (phase) => (await (await get(`${phase}/leaderboard`)).json()).entries.map(({ team }) => team);

describeWithData("a real submission, through the API", () => {
  it.each(realSubmissions)("$file", async ({ path, task, split, scores, refused, labelMap }) => {
    const address = { phase: `/api/v1/tasks/${task}/phases/${split}`, name: basename(path) };
    const send = (fields = {}) => upload(site, bearer(token), readFileSync(path), { ...address, fields });
    if (refused || labelMap) {
      const refusal = await send();
      expect([refusal.status, (await refusal.json()).problems.length > 0]).toEqual([422, true]);
    }
    if (refused) return;
    const reply = await send(labelMap && { labelMap });
    expect(reply.status).toBe(201);
    expectScores((await reply.json()).scores, scores);
  });
});

describe("the command line", () => {
  async function submit(content, usedToken = token) {
    const file = join(folder, "predictions.tsv");
    writeFileSync(file, content);
    const call = ["submit", file, "--task", "sample-mandates", "--phase", "test", "--server", site.url, "--json"];
    const { status, stdout } = await runBuiltCli(call, { STANCEBENCH_TOKEN: usedToken });
    return { ...JSON.parse(stdout), status };
  }

  it("submits a file, and tells a refusal from a bad token by its exit status", async () => {
    expect(await submit(sampleFile(1))).toMatchObject({ status: 0, scores: { stance: { f1: expect.any(Number) } } });
    expect(await submit(sampleFile(1).replace("FAVOR", "MAYBE"))).toMatchObject({
      status: 1,
      problems: [{ code: "unknown-label", line: 3 }],
    });
    expect(await submit(sampleFile(1), "sb_wrong")).toMatchObject({ status: 3, error: expect.stringContaining("401") });
  });

  it("puts a bench run on the board of the running site", async () => {
    const bench = ["bench", "--system", "majority", "--task", "sample-mandates", "--out", join(folder, "run")];
    const { submitted } = await site.cli(...bench, "--submit");
    expect(submitted).toHaveLength(2);
    for (const url of submitted) expect((await get(new URL(url, site.url).pathname)).status).toBe(200);
  });
});

describe("an upload past the limit", () => {
  /** Sends zeros for as long as the site stays silent. */
  async function sendEndlessly(headers) {
    const sending = request(`${site.url}${SAMPLE_PHASE}/submissions`, {
      method: "POST",
      headers: { ...bearer(token), "content-type": "multipart/form-data; boundary=x", ...headers },
    });
    sending.write('--x\r\nContent-Disposition: form-data; name="file"; filename="endless.tsv"\r\n\r\n');
    const mebibyte = Buffer.alloc(2 ** 20);
    let [mebibytes, answered] = [0, false];
    const sendMore = () => !answered && mebibytes++ < 500 && sending.write(mebibyte, sendMore);
    sendMore();
    const [response] = await once(sending, "response");
    answered = true;
    const { problems } = await json(response);
    sending.destroy();
    return { status: response.statusCode, code: problems[0].code, mebibytes };
  }

  it.each([
    ["says its size", { "content-length": String(2 ** 30) }, 32],
    ["does not", {}, 80],
  ])("is refused while it arrives, when it %s", async (_, headers, most) => {
    const before = await stored();
    const { mebibytes, ...reply } = await sendEndlessly(headers);
    expect(reply).toEqual({ status: 413, code: "too-large" });
    expect(mebibytes).toBeLessThan(most);
    expect(await stored()).toBe(before);
  });
});

describe("a browser", () => {
  let cookie: string;

  it("gets a session cookie that scripts cannot read", async () => {
    const [line] = (await postForm(`${site.url}/sign-up`, ada, { origin: site.url })).headers.getSetCookie();
    expect(line).toMatch(/HttpOnly.*SameSite=lax/i);
    cookie = line.split(";")[0];
    await postForm(`${site.url}/account`, { name: "Browsing" }, { cookie, origin: site.url });
  });

  it.each(["/", "/sign-in", "/tasks/sample-mandates/leaderboard", "/api/health", "/nowhere"])(
    "gets the security headers with %s",
    async (path) => {
      expect(Object.fromEntries((await get(path)).headers)).toMatchObject({
        "content-security-policy": expect.stringContaining("frame-ancestors 'none'"),
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "cache-control": expect.stringContaining("no-store"),
      });
    },
  );

  it("can change nothing from another site's page", async () => {
    for (const origin of ["https://elsewhere.example.org", "null"]) {
      expect((await upload(site, { cookie, origin }, sampleFile(2))).status).toBe(403);
      expect((await postForm(`${site.url}/account`, { name: "Forged" }, { cookie, origin })).status).toBe(403);
    }
    expect((await upload(site, { cookie }, sampleFile(2))).status).toBe(403);
    expect((await (await get("/api/v1/me", { cookie })).json()).teams).toMatchObject([{ name: "Browsing" }]);
  });

  it("shows an upload on the cached board at once, and nothing of the session", async () => {
    const page = async (headers) => (await get("/tasks/sample-mandates/leaderboard", headers)).text();
    expect(await page()).not.toContain("Browsing");
    expect(await teamsOn(SAMPLE_PHASE)).not.toContain("Browsing");
    expect((await upload(site, { cookie, origin: site.url }, sampleFile(2))).status).toBe(201);
    expect(await teamsOn(SAMPLE_PHASE)).toContain("Browsing");
    expect(await page({ cookie })).toContain('href="/account"');
    expect(await page()).toContain("Browsing");
    expect(await page()).not.toContain('href="/account"');
  });

  it("is stopped after ten wrong passwords, whatever address it claims", async () => {
    const guess = async (number) => {
      const headers = { origin: site.url, "x-forwarded-for": `192.0.2.${number}` };
      return (await postForm(`${site.url}/sign-in`, { email: ada.email, password: "a wrong guess" }, headers)).text();
    };
    for (let number = 0; number < 10; number++) expect(await guess(number)).toContain("match an account");
    expect(await guess(10)).toContain("Too many wrong passwords");
  });

  it("leaves a log of JSON lines with no secret in it", async () => {
    await postForm(site.organiserLink, {}, { cookie, origin: site.url });
    await get("/api/health");
    const secrets = [token, ada.password, cookie.split("=")[1], site.organiserLink.split("/").at(-1)];
    expect(secrets.filter((secret) => site.log().includes(secret))).toEqual([]);
    const lines = site
      .log()
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(lines).toContainEqual(
      expect.objectContaining({ event: "Request", path: "/organiser/[hidden]", status: 303 }),
    );
  });
});
