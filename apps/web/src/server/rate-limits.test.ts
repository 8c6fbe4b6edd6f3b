import { expect, it } from "vitest";
import { clientAddress } from "./rate-limits";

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
