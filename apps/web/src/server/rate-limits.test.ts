import { expect, it } from "vitest";
import { clientAddress, RATE_LIMITS } from "./rate-limits";

it("counts a client once, whatever its port or its place in its IPv6 network", () => {
  const clients = [
    ["192.0.2.7", "192.0.2.7:50123", "::ffff:192.0.2.7"],
    ["192.0.2.8"],
    ["2001:db8:0:1::1", "2001:db8:0:1:abcd::2", "[2001:db8:0:1::3]:443"],
    ["2001:db8:0:2::1"],
  ];
  const keys = clients.map((addresses) => [
    ...new Set(addresses.map((address) => clientAddress(new Headers({ "x-forwarded-for": address })))),
  ]);
  expect(keys.map(({ length }) => length)).toEqual([1, 1, 1, 1]);
  expect(new Set(keys.flat()).size).toBe(4);
});

it("takes a gibibyte of uploads a day from an account, and no more", async () => {
  const { spend } = RATE_LIMITS.uploadedKibibytesByAccount;
  for (let file = 0; file < 32; file++) await spend("one", 32 * 1024);
  await expect(spend("one", 1)).rejects.toThrow(/Too many KiB of uploads/);
  await expect(spend("another", 1)).resolves.toBeUndefined();
});
