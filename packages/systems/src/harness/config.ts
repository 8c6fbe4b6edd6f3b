import { isDeepStrictEqual } from "node:util";
import { UsageError } from "@stancebench/core/errors";
import { listed } from "@stancebench/core/wording";
import type { Preset, SystemEntry } from "./system";

type Tree = Record<string, unknown>;

export interface ConfigChoice {
  preset: Preset;
  variant?: string;
  /** Each `key=value`, with dots in the key for nested values. */
  set?: string[];
}

function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function merged(base: unknown, changes: unknown): unknown {
  if (!isTree(base) || !isTree(changes)) return changes;
  const changed = Object.entries(changes).map(([key, value]) => [key, merged(base[key], value)]);
  return { ...base, ...Object.fromEntries(changed) };
}

/** Every value, by its dotted key. */
export function flattened(value: unknown, key = ""): Map<string, unknown> {
  if (!isTree(value)) return new Map([[key, value]]);
  return new Map(
    Object.entries(value).flatMap(([name, inner]) => [...flattened(inner, key ? `${key}.${name}` : name)]),
  );
}

/** JSON where it is JSON, and else text. Python's spelling of booleans and numbers such as `.5` count too. */
function parseValue(text: string): unknown {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (text !== "" && Number.isFinite(Number(text))) return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** The schema decides whether `300` is a number or a name: a setting may take both, as in `all` or 32. */
function withSetting({ configSchema }: SystemEntry, config: unknown, key: string, text: string): unknown {
  const readings = [parseValue(text), text].map((value) =>
    merged(
      config,
      key.split(".").reduceRight((inner, name) => ({ [name]: inner }), value),
    ),
  );
  const fits = (reading: unknown): boolean =>
    !configSchema.safeParse(reading).error?.issues.some(({ path }) => path.join(".") === key);
  return readings.find(fits) ?? readings[0];
}

export function formatValue(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

function withVariant({ name, presets, variants = {} }: SystemEntry, { preset, variant }: ConfigChoice): unknown {
  if (variant === undefined) return presets[preset];
  if (Object.hasOwn(variants, variant)) return merged(presets[preset], variants[variant]);
  const names = Object.keys(variants);
  throw new UsageError(
    names.length > 0
      ? `${name} has no variant "${variant}". Choose ${listed(names, "or")}.`
      : `${name} has no variants.`,
  );
}

/** The preset, then the variant, `--set` and an ablation row's changes, checked by the system's schema. */
export function resolveConfig(system: SystemEntry, choice: ConfigChoice, rowChanges: unknown = {}): unknown {
  let config = withVariant(system, choice);
  const defaults = flattened(config);
  const keys: string[] = [];
  for (const pair of choice.set ?? []) {
    const [, key, text] = /^\s*([\w.-]+)\s*=\s*(.*?)\s*$/s.exec(pair) ?? [];
    if (!key) throw new UsageError(`"--set ${pair}" is not valid. Write it like --set key=value.`);
    config = withSetting(system, config, key, text!);
    keys.push(key);
  }
  const parsed = system.configSchema.safeParse(merged(config, rowChanges));
  const accepted = parsed.success ? [...flattened(parsed.data).keys()] : [];
  const unknown = parsed.success
    ? keys.filter((key) => !accepted.some((known) => `${known}.`.startsWith(`${key}.`)))
    : parsed.error.issues.flatMap((issue) =>
        issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key].join(".")) : [],
      );
  if (unknown.length > 0) {
    const known = defaults.size > 0 ? `Its settings are ${listed([...defaults.keys()])}.` : "It has none.";
    throw new UsageError(`${system.name} has no setting ${listed(unknown, "or")}. ${known}`);
  }
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new UsageError(`${system.name} cannot use these settings. ${faults.join("; ")}.`);
}

/** The dotted keys at which two configurations differ. */
export function differingKeys(a: unknown, b: unknown): string[] {
  const [first, second] = [flattened(a), flattened(b)];
  return [...new Set([...first.keys(), ...second.keys()])].filter(
    (key) => !isDeepStrictEqual(first.get(key), second.get(key)),
  );
}

/** The `--set` values that turn a preset and variant into `config`. */
export function settingsFor(system: SystemEntry, { preset, variant }: ConfigChoice, config: unknown): string[] {
  const values = flattened(config);
  return differingKeys(resolveConfig(system, { preset, variant }), config)
    .filter((key) => values.get(key) !== undefined)
    .map((key) => `${key}=${formatValue(values.get(key))}`);
}
