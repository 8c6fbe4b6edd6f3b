import type { SubtaskGold } from "../gold";
import { blockSize, type ItemCounts, numberValues } from "../metrics/counts";
import type { Task } from "../task";

export type Resampling = Task["resampling"];

/** Units that add the same counts for every system, so that only the number drawn matters. */
export interface Kind {
  stratum: number;
  /** The items of one such unit, as positions in the gold. */
  items: number[];
  copies: number;
}

/** What resampling draws: threads, or single items. Kinds are sorted by stratum, and never by the order of rows. */
export interface Units {
  count: number;
  kinds: Kind[];
}

/** Every unit as a kind of its own. An item outside any cluster is a unit by itself. */
export function listUnits({ cluster, within }: Resampling, { ids, fields }: SubtaskGold): Kind[] {
  const clusters = cluster ? fields[cluster] : undefined;
  const strata = within ? numberValues(fields[within]!).numbers : undefined;
  const byName = new Map<string, Kind>();
  for (let item = 0; item < ids.length; item++) {
    const name = clusters?.[item] ? `cluster ${clusters[item]}` : `item ${ids[item]}`;
    const stratum = strata?.[item] ?? 0;
    const kind = byName.get(name) ?? { stratum, items: [], copies: 1 };
    kind.items.push(item);
    // A cluster that spans strata is kept whole, in the first of them.
    kind.stratum = Math.min(kind.stratum, stratum);
    byName.set(name, kind);
  }
  const byClusterName = [...byName.keys()].sort().map((name) => byName.get(name)!);
  return byClusterName.sort((a, b) => a.stratum - b.stratum);
}

/** One kind for each combination of confusion cells: a million items come down to a few dozen. */
function cellCombinationsOf(systems: readonly ItemCounts[], cells: number, strata?: Int32Array): Kind[] {
  const byKey = new Map<number, Kind>();
  for (let item = 0; item < systems[0]!.cells.length; item++) {
    const stratum = strata ? strata[item]! : 0;
    let key = stratum;
    for (let system = 0; system < systems.length; system++) key = key * cells + systems[system]!.cells[item]!;
    const kind = byKey.get(key);
    if (kind) kind.copies++;
    else byKey.set(key, { stratum, items: [item], copies: 1 });
  }
  return Array.from(Float64Array.from(byKey.keys()).sort(), (key) => byKey.get(key)!);
}

export function findUnits({ cluster, within }: Resampling, gold: SubtaskGold, systems: readonly ItemCounts[]): Units {
  const strata = within ? numberValues(gold.fields[within]!) : undefined;
  const cells = systems[0]!.groups * blockSize(systems[0]!.classes);
  const keysFit = Number.isSafeInteger((strata?.names.length ?? 1) * cells ** systems.length);
  if (!cluster && keysFit && !systems.some((system) => system.squaredErrors)) {
    return { count: gold.ids.length, kinds: cellCombinationsOf(systems, cells, strata?.numbers) };
  }
  const kinds = listUnits({ cluster, within }, gold);
  return { count: kinds.length, kinds };
}

/** What to call one unit in a sentence. */
export function unitName({ cluster }: Resampling): string {
  return cluster ?? "item";
}
