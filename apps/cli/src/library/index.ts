import { scoreFile } from "../actions/score-file";
import type * as Api from "./api";

export const score: typeof Api.score = async (file, options) => {
  const result = await scoreFile(file, options);
  return "problems" in result ? result : result.report;
};
