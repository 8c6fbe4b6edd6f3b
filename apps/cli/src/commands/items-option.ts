import { InvalidArgumentError, Option } from "commander";

export function itemsOption(description: string): Option {
  return new Option("--items <count|all>", description).argParser((text) => {
    if (!/^(\d+|all)$/.test(text)) throw new InvalidArgumentError("Give a whole number, or all.");
    return text === "all" ? Number.POSITIVE_INFINITY : Number(text);
  });
}
