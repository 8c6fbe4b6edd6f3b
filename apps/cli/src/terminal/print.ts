export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

/** Prints a command's result for a program or for a person. */
export function printResult<T>(result: T, json: boolean | undefined, describe: (result: T) => string): void {
  if (json) printJson(result);
  else print(describe(result));
}

/** Keeps users' text from moving the cursor or changing colours. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) =>
    JSON.stringify(character)
      .slice(1, -1)
      .replace(/\p{Cc}/u, "?"),
  );
}
