import { readFileSync, rmSync, writeFileSync } from "node:fs";
import fc from "fast-check";

const FLIPS = Number(process.env.STANCEBENCH_FUZZ_RUNS ?? 4);

/** What may befall a stored file, by name. `other` is its like from another run. The same at every call. */
export function damagesTo(path: string, other: string): [string, (copy: string) => void][] {
  const bytes = readFileSync(path);
  const [cut, ...bits] = fc.sample(fc.noBias(fc.nat(8 * bytes.length - 1)), { seed: 1, numRuns: 1 + FLIPS });
  const flipped = (bit: number): Uint8Array =>
    bytes.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit % 8)) : byte));
  const contents: [string, Uint8Array][] = [
    ["empty", new Uint8Array()],
    ["cut short", bytes.subarray(0, cut! >> 3)],
    ["from another run", readFileSync(other)],
    ...bits.map((bit): [string, Uint8Array] => [`bit ${bit} flipped`, flipped(bit)]),
  ];
  return [
    ["missing", (copy) => rmSync(copy)],
    ...contents
      .filter(([, content]) => !bytes.equals(content))
      .map(([name, content]): [string, (copy: string) => void] => [name, (copy) => writeFileSync(copy, content)]),
  ];
}
