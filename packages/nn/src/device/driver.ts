import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What CUDA 12 needs on Linux. */
const OLDEST_DRIVER = 525;
/** The oldest that TensorFlow's wheel has kernels for. */
const OLDEST_CAPABILITY = 6;
const NVIDIA_VENDOR = "0x10de";
const DISPLAY_CLASS = "0x03";
const ANSWER_WITHIN_SECONDS = 20;

export interface Gpu {
  uuid: string;
  name: string;
  memoryMiB: number;
  freeMiB: number;
  capability: number;
}

export interface GpuSurvey {
  /** Those that TensorFlow's CUDA build can use, less any that CUDA_VISIBLE_DEVICES hides. */
  gpus: Gpu[];
  driver?: string;
  /** Why there is none. */
  cause?: string;
  /** Whether the machine shows any sign of an NVIDIA card, usable or not. */
  hasCard: boolean;
}

export interface Machine {
  env: NodeJS.ProcessEnv;
  kind: string;
  pciFolder: string;
}

const THIS_MACHINE: Machine = {
  env: process.env,
  kind: `${process.platform}-${process.arch}`,
  pciFolder: "/sys/bus/pci/devices",
};

function hasNvidiaCard(pciFolder: string): boolean {
  const fact = (device: string, name: string): string => readFileSync(join(pciFolder, device, name), "utf8");
  return (existsSync(pciFolder) ? readdirSync(pciFolder) : []).some(
    (device) => fact(device, "vendor").startsWith(NVIDIA_VENDOR) && fact(device, "class").startsWith(DISPLAY_CLASS),
  );
}

function askDriver(fields: string, env: NodeJS.ProcessEnv): { rows: string[][]; absent?: boolean; fault?: string } {
  const args = [`--query-gpu=${fields}`, "--format=csv,noheader,nounits"];
  const options = { env, encoding: "utf8", timeout: ANSWER_WITHIN_SECONDS * 1000, killSignal: "SIGKILL" } as const;
  const { status, stdout, stderr, error } = spawnSync("nvidia-smi", args, options);
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === "ENOENT") return { rows: [], absent: true };
  if (error)
    return { rows: [], fault: code === "ETIMEDOUT" ? `no answer in ${ANSWER_WITHIN_SECONDS} s` : error.message };
  if (status !== 0) return { rows: [], fault: `${stdout}${stderr}`.trim().split("\n")[0]!.replace(/\.$/, "") };
  const lines = stdout.split("\n").filter((line) => line.trim());
  return { rows: lines.map((line) => line.trim().split(", ")) };
}

/** As CUDA reads the variable: numbers or starts of UUIDs, up to the first that names no card. */
function visible(gpus: Gpu[], list: string | undefined): Gpu[] {
  if (list === undefined) return gpus;
  const named = list.split(",").map((entry) => {
    const name = entry.trim();
    return /^\d+$/.test(name) ? gpus[Number(name)] : gpus.find(({ uuid }) => name && uuid.startsWith(name));
  });
  return named.slice(0, [...named, undefined].indexOf(undefined)) as Gpu[];
}

/** Asks NVIDIA's driver, and loads no TensorFlow. */
export function findGpus({ env, kind, pciFolder }: Machine = THIS_MACHINE): GpuSurvey {
  // Old drivers refuse the fields that are asked for next.
  const { rows, absent, fault } = askDriver("driver_version", env);
  const driver = rows[0]?.[0];
  const none = (cause: string, hasCard = true): GpuSurvey => ({ gpus: [], driver, cause, hasCard });
  if (absent) {
    return hasNvidiaCard(pciFolder)
      ? none("there is an NVIDIA card, but no nvidia-smi. Install NVIDIA's driver, or give the container --gpus all")
      : none("this machine has no NVIDIA driver (nvidia-smi is not on the PATH)", false);
  }
  if (!driver)
    return none(`NVIDIA's driver does not work (nvidia-smi: ${fault ?? "no cards"}). Restart or reinstall it`);
  if (kind !== "linux-x64") return none(`TensorFlow has a CUDA build for linux-x64 only, and this is ${kind}`);
  if (Number.parseInt(driver, 10) < OLDEST_DRIVER) {
    return none(`NVIDIA's driver ${driver} is too old for CUDA 12. Install ${OLDEST_DRIVER} or later`);
  }

  const cards = askDriver("uuid,memory.total,memory.free,compute_cap,name", env);
  if (cards.fault) return none(`NVIDIA's driver does not describe its cards (nvidia-smi: ${cards.fault})`);
  const all = cards.rows.map(([uuid, memory, free, capability, ...name]): Gpu => {
    // A value that the driver lacks reads "[N/A]".
    const sizes = { memoryMiB: Number(memory) || 0, freeMiB: Number(free) || 0 };
    return { uuid: uuid!, name: name.join(", "), ...sizes, capability: Number(capability) };
  });
  const shown = visible(all, env.CUDA_VISIBLE_DEVICES);
  if (shown.length === 0)
    return none(`CUDA_VISIBLE_DEVICES="${env.CUDA_VISIBLE_DEVICES}" names no whole card. Unset it`);
  const gpus = shown.filter(({ capability }) => capability >= OLDEST_CAPABILITY);
  if (gpus.length > 0) return { gpus, driver, hasCard: true };
  const { name, capability } = shown[0]!;
  return none(`the ${name} has compute capability ${capability}, and TensorFlow needs ${OLDEST_CAPABILITY}.0 or more`);
}
