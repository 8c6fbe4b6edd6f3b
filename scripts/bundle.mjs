// Bundles the CLI into dist/. Splitting keeps each command's code, and Prisma above all, out of the others' start-up.
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { ROOT } from "./run.mjs";

const DAY_MS = 86_400_000;
const chunks = join(ROOT, "dist", "chunks");
const { dependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const { outputFiles } = await build({
  absWorkingDir: ROOT,
  entryPoints: {
    index: "apps/cli/src/library/index.ts",
    stancebench: "apps/cli/src/main.ts",
    "create-thread": "packages/competition/src/tasks/create-thread.ts",
  },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  // jsonc-parser's main file is UMD, which a bundler cannot follow.
  mainFields: ["module", "main"],
  target: "node20",
  minifySyntax: true,
  minifyWhitespace: true,
  // TensorFlow.js is fetched on the first `bench`, and pg only tries its native twin when asked to.
  external: [...Object.keys(dependencies), "@tensorflow/*", "pg-native"],
  banner: {
    js: `#!/usr/bin/env node\nimport { createRequire as bundleRequire } from "node:module"; const require = bundleRequire(import.meta.url);`,
  },
  logLevel: "warning",
  write: false,
});

// A command that is running loads its chunks late. So old ones stay for a day, and the entry point changes last.
for (const name of existsSync(chunks) ? readdirSync(chunks) : []) {
  if (Date.now() - statSync(join(chunks, name)).mtimeMs > DAY_MS) rmSync(join(chunks, name), { force: true });
}
for (const { path, contents } of outputFiles.toSorted((a, b) => b.path.length - a.path.length)) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents, { mode: dirname(path) === chunks ? 0o644 : 0o755 });
  renameSync(`${path}.${process.pid}`, path);
}
copyFileSync(join(ROOT, "apps/cli/src/library/api.d.ts"), join(ROOT, "dist", "index.d.ts"));
