import { compareSubmissions } from "@stancebench/competition/analysis/compare";
import type { Viewer } from "@stancebench/competition/viewer";
import type { Part } from "@stancebench/core/item";
import type { Comparison } from "@stancebench/core/statistics/models";
import { clientAddress, RATE_LIMITS } from "./rate-limits";

/** A comparison is the dearest thing that a visitor can ask for, so each pair counts against a limit. */
export function limitedComparison(
  headers: Headers,
  viewer: Viewer,
  ids: string[],
  part?: Part,
): Promise<Comparison | undefined> {
  return compareSubmissions(
    viewer,
    ids,
    (pairs) => RATE_LIMITS.comparedPairsByAddress.spend(clientAddress(headers), pairs),
    part,
  );
}
