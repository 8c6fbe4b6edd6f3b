import { printResult } from "../terminal/print";
import { printRefusal } from "../terminal/problems";
import { describeReport } from "../terminal/report";
import type { AnalysisOptions } from "./score-analysis";
import { scoreFile } from "./score-file";

export async function score(path: string, options: AnalysisOptions): Promise<void> {
  const result = await scoreFile(path, options);
  if ("problems" in result) printRefusal(result, options.json);
  else if (options.analyse || options.cell || options.html) {
    await (await import("./score-analysis")).printAnalysed(path, result, options);
  } else printResult(result.report, options.json, describeReport);
}
