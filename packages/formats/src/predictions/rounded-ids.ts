import { parseDecimal } from "./labels";

/** Excel keeps 15 digits and a double nearly 16, so a damaged id is still this close to its original. */
const RELATIVE_DAMAGE = 1e-14;

/** How far the original of a number written like this can be from it; undefined if it cannot be a damaged id. */
function slackOf(text: string, value: number): number | undefined {
  const scientific = /^\d+(?:[.,](\d*))?e\+?(\d+)$/i.exec(text);
  if (scientific)
    return Math.max(10 ** (Number(scientific[2]) - (scientific[1]?.length ?? 0)), value * RELATIVE_DAMAGE);
  return Number.isNaN(value) ? undefined : value < 1e15 ? 0 : value * RELATIVE_DAMAGE;
}

function firstAtLeast(sorted: Float64Array, value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A test of whether a text is what a spreadsheet or a float column makes of one of these ids. */
export function damagedFormTest(ids: Iterable<string>): (text: string) => boolean {
  const originals = Float64Array.from(ids, parseDecimal).filter(Number.isFinite).sort();
  return (text) => {
    const value = parseDecimal(text.replace(/[ ,.\u00a0\u202f](?=\d{3}(?:[ ,.\u00a0\u202f]|$))/g, ""));
    const slack = slackOf(text, value);
    return slack !== undefined && originals[firstAtLeast(originals, value - slack)]! <= value + slack;
  };
}

/** Whether an id is what a spreadsheet or a float column makes of a long number, where the original is not known. */
export function looksRounded(id: string): boolean {
  return /^\d[.,]\d+E\+\d+$/i.test(id);
}
