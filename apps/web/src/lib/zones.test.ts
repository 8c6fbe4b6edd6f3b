import { afterEach, expect, it, vi } from "vitest";
import { formatInstant, instantOf, wallTime } from "./zones";

afterEach(() => vi.unstubAllEnvs());

it("ends a deadline of 23:59 AoE just before noon UTC on the next day", () => {
  const deadline = instantOf("2027-12-31T23:59", "AoE", true);
  expect(deadline).toBe("2028-01-01T11:59:59.999Z");
  expect(formatInstant(deadline, "AoE")).toBe("31 Dec 2027, 23:59");
  expect(formatInstant(deadline, "UTC")).toBe("1 Jan 2028, 11:59");
});

it("uses the local offset of the date itself, not today's", () => {
  vi.stubEnv("TZ", "Europe/Copenhagen");
  expect(instantOf("2027-01-15T12:00", "local")).toBe("2027-01-15T11:00:00.000Z");
  expect(instantOf("2027-07-15T12:00", "local")).toBe("2027-07-15T10:00:00.000Z");
  expect(wallTime("2027-07-15T10:00:00.000Z", "local")).toBe("2027-07-15T12:00");
});
