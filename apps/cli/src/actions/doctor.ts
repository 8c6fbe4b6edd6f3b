import { formatCount } from "@stancebench/core/wording";
import { type Check, checkTargets } from "@stancebench/nn/device/check";
import { findGpus, type GpuSurvey } from "@stancebench/nn/device/driver";
import { loadRuntime } from "@stancebench/nn/runtime/runtime";
import { EXIT } from "../exit";
import { print, printJson } from "../terminal/print";
import { terminalProgress as progress } from "../terminal/progress";
import { formatTable } from "../terminal/table";

function line(name: string, value: string): string {
  return `${name.padEnd(12)}${value}`;
}

function describeDriver({ driver, gpus, cause }: GpuSurvey): string[] {
  const cards = gpus.map(({ name, memoryMiB, freeMiB, capability }) => {
    const memory = `${formatCount(freeMiB)} of ${formatCount(memoryMiB)} MiB free`;
    return line("GPU", `${name}, ${memory}, compute capability ${capability.toFixed(1)}`);
  });
  return [line("Driver", driver ? `NVIDIA ${driver}` : "none"), ...(cause ? [line("GPU", `none: ${cause}`)] : cards)];
}

function describeChecks(checks: Check[]): string {
  const rows = checks.map(({ device, xla, difference, tokensPerSecond, fault }, at) => [
    `${device.toUpperCase()}${xla ? " with XLA" : ""}`,
    tokensPerSecond ? formatCount(Math.round(tokensPerSecond)) : "",
    at > 0 && difference !== undefined ? difference.toExponential(1) : "",
    fault ?? "ok",
  ]);
  return formatTable(["training on", "tokens/s", "difference from CPU", "verdict"], rows);
}

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const survey = findGpus();
  // First, since loading TensorFlow may fail or take minutes.
  if (!json) print([line("Node", process.versions.node), ...describeDriver(survey)].join("\n"));
  const { binding, build, folder, device } = await loadRuntime(progress);
  const tensorflow = { version: binding.TF_Version, build, folder };
  if (!json)
    print(
      `${line("TensorFlow", `${tensorflow.version}, ${build.toUpperCase()} build, in ${folder}`)}\n${line("Device", device)}\n`,
    );
  const checks = checkTargets();
  if (json) printJson({ node: process.versions.node, ...survey, tensorflow, device, checks });
  else print(describeChecks(checks));
  if (checks.some(({ fault }) => fault)) process.exitCode = EXIT.failed;
}
