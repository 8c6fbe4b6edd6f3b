type Level = "info" | "warn" | "error";
type Fields = Record<string, unknown>;

/** Secrets by their shape, wherever they turn up: in a path, a library's message or a stack. */
const SECRETS: [RegExp, string][] = [
  [/(\b[a-z][a-z+]{1,15}:\/\/[^\s:/@]{0,256}):[^\s/]{1,256}@/g, "$1:[hidden]@"],
  [/\b(password|token|secret)=[^\s&]+/gi, "$1=[hidden]"],
  [/\bsb_\w{16,}/g, "sb_[hidden]"],
  // A one-time link ends in 32 random characters.
  [/(\/|%2F)[\w-]{32}(?![\w./-])/g, "$1[hidden]"],
];

function withoutSecrets(_key: string, value: unknown): unknown {
  const shown = value instanceof Error ? (value.stack ?? value.message) : value;
  if (typeof shown !== "string") return shown;
  return SECRETS.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), shown);
}

function write(level: Level, event: string, fields: Fields = {}): void {
  const line = JSON.stringify({ time: new Date(), level, event, ...fields }, withoutSecrets);
  if (!process.stderr.isTTY) process.stderr.write(`${line}\n`);
  else if (level !== "info") {
    const { time: _time, level: _level, event: text, ...rest } = JSON.parse(line) as Fields;
    console.warn(text, ...(Object.keys(rest).length > 0 ? [rest] : []));
  }
}

/** One JSON object a line, on standard error. A terminal gets only the warnings and errors, as text. */
export const log: Record<Level, (event: string, fields?: Fields) => void> = {
  info: (event, fields) => write("info", event, fields),
  warn: (event, fields) => write("warn", event, fields),
  error: (event, fields) => write("error", event, fields),
};
