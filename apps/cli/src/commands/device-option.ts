import { InvalidArgumentError, Option } from "commander";

/** The choice travels in the environment, to whichever code loads TensorFlow first. */
export function deviceOption(): Option {
  const description = "auto takes an NVIDIA GPU if one can be used; gpu insists on it (default: auto)";
  return new Option("--device <auto|cpu|gpu>", description).argParser((choice) => {
    if (!["auto", "cpu", "gpu"].includes(choice)) throw new InvalidArgumentError("Choose auto, cpu or gpu.");
    process.env.STANCEBENCH_DEVICE = choice;
    return choice;
  });
}
