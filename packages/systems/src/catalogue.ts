import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import { columbia } from "./columbia/entry";
import { columbiaFinal } from "./columbia-final/entry";
import type { SystemEntry } from "./harness/system";
import { majority } from "./majority/entry";
import { tfidf } from "./tfidf/entry";
import { thread } from "./thread/entry";
import { ulmfit } from "./ulmfit/entry";
import { zhegu } from "./zhegu/entry";

/** Importing this list loads no TensorFlow. */
export const SYSTEMS = [majority, tfidf, zhegu, columbia, ulmfit, columbiaFinal, thread] as SystemEntry[];

export function findSystem(name: string): SystemEntry {
  const system = SYSTEMS.find((entry) => entry.name === name);
  if (system) return system;
  const names = SYSTEMS.map((entry) => entry.name);
  throw new UsageError(`There is no system "${name}". Choose ${listed(names, "or")}.`);
}
