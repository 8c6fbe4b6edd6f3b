import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { expect, it } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));

/** What each package may import. Apps may import any package, and no package may import an app. */
const BELOW = {
  core: [],
  settings: [],
  formats: ["core"],
  reports: ["core"],
  db: ["core", "settings"],
  nn: ["core", "settings"],
  tasks: ["core", "settings", "formats"],
  systems: ["core", "settings", "formats", "tasks", "nn"],
  competition: ["core", "settings", "formats", "reports", "tasks", "db"],
};

function importsOf(workspace) {
  const folder = join(root, workspace, "src");
  const sources = readdirSync(folder, { recursive: true }).filter(
    (name) => /\.tsx?$/.test(name) && !/\.test\.|(^|\/)(tests|testing|generated)\//.test(name),
  );
  return sources.flatMap((name) =>
    [...readFileSync(join(folder, name), "utf8").matchAll(/(?:from |import\()"([^"]+)"/g)].map(([, target]) => ({
      name,
      target,
    })),
  );
}

it("knows every package", () => {
  expect(readdirSync(join(root, "packages")).sort()).toEqual([...Object.keys(BELOW), "testing"].sort());
});

it.each(Object.entries(BELOW))("%s imports only the packages below it", (name, below) => {
  const upward = importsOf(`packages/${name}`).filter(
    ({ target }) => target.startsWith("@stancebench/") && !below.includes(target.split("/")[1]),
  );
  expect(upward).toEqual([]);
});

it("keeps what systems share out of the systems' own folders", () => {
  const imports = importsOf("packages/systems");
  const folderOf = (path) => path.split("/")[0];
  const systems = imports.filter(({ name }) => name.endsWith("/entry.ts")).map(({ name }) => folderOf(name));
  const crossings = imports
    .filter(({ target }) => target.startsWith("../") && systems.includes(target.split("/")[1]))
    .map(({ name, target }) => `${folderOf(name)} > ${target.split("/")[1]}`);
  // These three systems are of one paper.
  expect(new Set(crossings)).toEqual(
    new Set(["columbia-final > columbia", "columbia-final > ulmfit", "ulmfit > columbia"]),
  );
});

it("keeps core free of files, network, database and tensors", () => {
  const outside = importsOf("packages/core").filter(({ target }) => !/^(\.|zod$|node:crypto$)/.test(target));
  expect(outside).toEqual([]);
});

it("keeps TensorFlow out of the site", () => {
  expect(importsOf("apps/web").filter(({ target }) => /^@stancebench\/nn|^@tensorflow/.test(target))).toEqual([]);
});

it("lets `score` reach neither Prisma, Next nor TensorFlow", async () => {
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints: ["apps/cli/src/actions/score.ts"],
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["@aws-sdk/*"],
    metafile: true,
    write: false,
  });
  const reached = Object.keys(metafile.inputs);
  expect(reached).toContain("packages/formats/src/score-upload.ts");
  expect(
    reached.filter((path) => /prisma|node_modules\/next\/|tensorflow|packages\/(db|nn|competition)\//.test(path)),
  ).toEqual([]);
});
