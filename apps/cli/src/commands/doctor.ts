import type { Command } from "commander";
import { deviceOption } from "./device-option";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .summary("check the GPU driver and TensorFlow")
    .description(
      "Reports the NVIDIA driver, the TensorFlow build and the devices, setting TensorFlow up if need be. " +
        "Then trains a small encoder for a few steps on each device, and compares values and speed with the CPU's.",
    )
    .addOption(deviceOption())
    .option("--json", "print the findings as JSON")
    .action(async (options) => (await import("../actions/doctor")).doctor(options));
}
