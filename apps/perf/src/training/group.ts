import type { Result } from "../measure";
import { recurrentTraining } from "../recurrent/group";
import { zheguResults } from "./zhegu";

export async function trainingGroup(): Promise<Result[]> {
  return [...(await zheguResults()), ...(await recurrentTraining())];
}
