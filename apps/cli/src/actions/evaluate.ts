import { resolve } from "node:path";
import { Failure, UsageError } from "@stancebench/core/errors";
import { BadModel, type ModelSpec, modelSpecSchema } from "@stancebench/core/model-spec";
import { parseReadOptions } from "@stancebench/formats/options";
import { type Evaluation, evaluateModel } from "@stancebench/systems/evaluate/evaluate";
import { writeAtomically } from "@stancebench/tasks/atomic-write";
import { EXIT } from "../exit";
import { interruptible } from "../terminal/interrupt";
import { printable, printJson, printResult } from "../terminal/print";
import { terminalProgress as progress } from "../terminal/progress";
import { describeReport } from "../terminal/report";

interface EvaluateOptions extends Omit<ModelSpec, "labelMap"> {
  task: string;
  split: string;
  labelMap?: string;
  out?: string;
  json?: boolean;
}

function specOf({ subtask, text, pair, labelMap, maxLength }: EvaluateOptions): ModelSpec {
  const { data, error } = modelSpecSchema.safeParse({
    subtask,
    text,
    pair,
    maxLength,
    ...parseReadOptions({ labelMap }),
  });
  if (data) return data;
  const { path, message } = error.issues[0]!;
  const option = String(path[0]).replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
  throw new UsageError(`--${option} is not valid. ${message}.`);
}

async function printEvaluation({ report, file, device }: Evaluation, { out, json }: EvaluateOptions): Promise<void> {
  const predictions = out && resolve(out, file.name);
  if (predictions) await writeAtomically(predictions, file.bytes);
  progress.note(`Ran on ${device}.${predictions ? ` The predictions are in ${predictions}` : ""}`);
  printResult({ ...report, device, predictions }, json, describeReport);
}

export function evaluate(model: string, options: EvaluateOptions): Promise<void> {
  const request = { task: options.task, split: options.split, spec: specOf(options) };
  return interruptible(async (signal) => {
    try {
      await printEvaluation(await evaluateModel(model, request, { progress, signal }), options);
    } catch (error) {
      if (signal.aborted) throw new Failure("Stopped.");
      if (!(error instanceof BadModel)) throw error;
      if (options.json) printJson({ problems: [{ code: "bad-model", message: error.message }] });
      console.error(`error: ${printable(error.message)}`);
      process.exitCode = EXIT.refused;
    }
  });
}
