import { printResult } from "../terminal/print";
import { printRefusal } from "../terminal/problems";
import { describeReport } from "../terminal/report";
import { type ScoringOptions, scoreFile } from "./score-file";

export async function score(path: string, options: ScoringOptions & { json?: boolean }): Promise<void> {
  const result = await scoreFile(path, options);
  if ("problems" in result) printRefusal(result, options.json);
  else printResult(result.report, options.json, describeReport);
}
