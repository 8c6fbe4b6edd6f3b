import { readFileSync } from "node:fs";
import { installedPath } from "@stancebench/settings/installation";
import type { Site } from "@stancebench/testing/site";

export const SAMPLE_PHASE = "/api/v1/tasks/sample-mandates/phases/test";

const STANCES = ["FAVOR", "AGAINST", "NONE"];

/** Predictions for sample-mandates' test split, different for each number. */
export function sampleFile(number: number): string {
  const rows = readFileSync(installedPath("datasets", "sample-mandates", "test.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1);
  const lines = rows.map((row, at) => `${row.split("\t")[0]}\t${STANCES[Math.floor(number / 3 ** at) % 3]}`);
  return ["id\tstance", ...lines].join("\n");
}

export function bearer(token: string): Record<string, string> {
  return { authorization: `Bearer ${token}` };
}

export function upload(
  site: Site,
  headers: Record<string, string>,
  content: string | Buffer<ArrayBuffer>,
  { phase = SAMPLE_PHASE, name = "predictions.tsv", fields = {} } = {},
): Promise<Response> {
  const body = new FormData();
  for (const [field, value] of Object.entries(fields)) body.append(field, value);
  body.append("file", new Blob([content]), name);
  return fetch(`${site.url}${phase}/submissions`, { method: "POST", headers, body });
}

/** Sends the first form of a page, as a browser with no JavaScript would. */
export async function postForm(
  url: string,
  fields: Record<string, string>,
  headers: Record<string, string> = {},
): Promise<Response> {
  const [form] = /<form.*?<\/form>/s.exec(await (await fetch(url, { headers })).text())!;
  const body = new FormData();
  for (const [, name, value = ""] of form.matchAll(/<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g)) {
    body.append(name!, value.replaceAll("&quot;", '"'));
  }
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return fetch(url, { method: "POST", headers, body, redirect: "manual" });
}
