import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const pages = [
  ...["", "docs"].flatMap((folder) => readdirSync(join(root, folder)).map((name) => join(folder, name))),
  ...readdirSync(join(root, "datasets")).map((task) => join("datasets", task, "README.md")),
].filter((path) => path.endsWith(".md"));

const prose = (path) => readFileSync(path, "utf8").replace(/^```.*?^```/gms, "");

/** As GitHub makes them. */
function anchorsOf(path) {
  return [...prose(path).matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

it.each(pages)("%s links only to files and headings that exist", (page) => {
  const path = join(root, page);
  const links = [...prose(path).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);
  const broken = links.filter((link) => {
    const [file, anchor] = link.split("#");
    const target = file ? join(dirname(path), file) : path;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});
