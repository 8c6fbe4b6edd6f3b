import { expect, it } from "vitest";
import { jobEnvironment } from "./environment";
import { readRunnerSettings } from "./settings";
import { planSlots } from "./slots";

const twoCards = () => ({ gpus: ["GPU-aaaa", "GPU-bbbb"].map((uuid) => ({ uuid, name: "Card" })), hasCard: true });
const noCard = () => ({ gpus: [], cause: "there is no driver", hasCard: false });
const lanesOf = (settings, survey) => planSlots({ jobs: "all", ...settings }, survey).slots.map(({ lanes }) => lanes);

it("gives each GPU one slot, whose jobs see that card alone", () => {
  const { slots } = planSlots({ device: "auto", jobs: "all" }, twoCards);
  expect(slots.map((slot) => jobEnvironment(slot, {}))).toEqual([
    { STANCEBENCH_DEVICE: "gpu", CUDA_VISIBLE_DEVICES: "GPU-aaaa" },
    { STANCEBENCH_DEVICE: "gpu", CUDA_VISIBLE_DEVICES: "GPU-bbbb" },
  ]);
  expect(slots[0].lanes).toContain("gpu-training");
});

it("takes no GPU job on a CPU, and keeps models apart from training", () => {
  expect(lanesOf({ device: "auto" }, noCard)).toEqual([["model"], ["training"]]);
  expect(lanesOf({ device: "cpu", jobs: "training" }, twoCards)).toEqual([["training"]]);
  expect(() => lanesOf({ device: "gpu" }, noCard)).toThrow("there is no driver");
});

it("keeps the site's secrets from a job's process", () => {
  const secrets = ["DATABASE_URL", "PGPASSWORD", "AWS_SECRET_ACCESS_KEY", "STANCEBENCH_HOME", "SMTP_URL", "ANY_OTHER"];
  const env = Object.fromEntries([...secrets, "PATH", "HF_ENDPOINT"].map((name) => [name, "x"]));
  expect(jobEnvironment({}, env)).toEqual({
    PATH: "x",
    HF_ENDPOINT: "x",
    STANCEBENCH_DEVICE: "cpu",
    CUDA_VISIBLE_DEVICES: "",
  });
});

it("names a setting that makes no sense", () => {
  expect(() => readRunnerSettings({ STANCEBENCH_MODEL_GIB: "8GB" })).toThrow("STANCEBENCH_MODEL_GIB: give a number");
  expect(readRunnerSettings({ STANCEBENCH_JOBS: "" }).jobs).toBe("all");
});
