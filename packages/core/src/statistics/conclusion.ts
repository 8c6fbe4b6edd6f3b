import { isLowerBetter, type Metric } from "../metrics/definition";
import { counted, formatScore } from "../wording";
import type { MetricComparison } from "./models";
import { ALPHA, FEWEST_TELLING_UNITS, TIE } from "./settings";
import { formatP } from "./wording";

export interface Setting {
  metric: Metric;
  names: { a: string; b: string };
  /** How many pairs the p-value was corrected for. */
  pairs: number;
  units: number;
  unitName: string;
}

type Evidence = Omit<MetricComparison, "better" | "conclusion">;

export function sideAhead(metric: Metric, difference: number): "a" | "b" | null {
  if (Math.abs(difference) < TIE) return null;
  return difference > 0 === isLowerBetter(metric) ? "b" : "a";
}

/** The test alone decides. The interval says how large the difference may be. */
export function conclude(evidence: Evidence, setting: Setting): Pick<MetricComparison, "better" | "conclusion"> {
  const { difference, interval, p, adjustedP } = evidence;
  const { metric, names, pairs, units, unitName } = setting;
  const ahead = sideAhead(metric, difference);
  const [leader, other] = ahead === "b" ? [names.b, names.a] : [names.a, names.b];
  const gap = formatScore(Math.abs(difference));
  const sample = counted(units, unitName);
  const test = `p = ${formatP(adjustedP)}${pairs > 1 ? `, corrected for ${pairs} pairs` : ""}`;
  if (adjustedP <= ALPHA) {
    const claim = `${leader} is better than ${other} on ${metric.title}, by ${gap}`;
    return {
      better: ahead,
      conclusion: `${claim}: chance in the choice of ${sample} would rarely give so large a gap (${test}).`,
    };
  }

  const sentences = [
    ahead === null
      ? `${names.a} and ${names.b} have the same ${metric.title} (${test}).`
      : `${leader} is ahead of ${other} on ${metric.title} by ${gap}, but on ${sample} that could be chance (${test}).`,
  ];
  const widest = Math.max(-interval[0], interval[1]);
  if (units < FEWEST_TELLING_UNITS)
    sentences.push(`No difference can be shown with fewer than ${counted(FEWEST_TELLING_UNITS, unitName)}.`);
  else if (p <= ALPHA) sentences.push(`Had this been the only pair tested, it would have passed (p = ${formatP(p)}).`);
  else if (widest > TIE)
    sentences.push(
      `This does not show that they are equally good: a gap of ${formatScore(widest)} also fits the data.`,
    );
  return { better: null, conclusion: sentences.join(" ") };
}
