import { TooManyRequests } from "@stancebench/competition/errors";
import { getIP } from "better-auth/api";
import { RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";

export interface RateLimit {
  /** Counts one use or several, or refuses them. */
  spend(key: string, uses?: number): Promise<void>;
  forget(key: string): Promise<unknown>;
}

function rateLimit(what: string, points: number, minutes: number): RateLimit {
  const limiter = new RateLimiterMemory({ points, duration: minutes * 60 });
  return {
    async spend(key, uses) {
      try {
        await limiter.consume(key, uses);
      } catch (refusal) {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        const seconds = Math.ceil(refusal.msBeforeNext / 1000);
        const wait = seconds > 90 ? `${Math.ceil(seconds / 60)} minutes` : `${seconds} seconds`;
        throw new TooManyRequests(
          `Too many ${what}: the limit is ${points} in ${minutes} min. Try again in ${wait}.`,
          seconds,
        );
      }
    },
    forget: (key) => limiter.delete(key),
  };
}

/** Counted in each site process. Those by address leave room for a classroom behind one. */
export const RATE_LIMITS = {
  signUpsByAddress: rateLimit("sign-ups", 200, 60),
  signInsByAddress: rateLimit("sign-ins", 200, 15),
  wrongPasswords: rateLimit("wrong passwords", 10, 15),
  mailsByAddress: rateLimit("emails", 300, 60),
  mailsToOnePerson: rateLimit("emails to one person", 5, 60),
  uploadsByAccount: rateLimit("uploads", 1_000, 1),
  // Built-in tasks have no quota, and every file that is scored is kept.
  uploadedKibibytesByAccount: rateLimit("KiB of uploads", 2 ** 20, 24 * 60),
  comparedPairsByAddress: rateLimit("compared pairs", 300, 1),
  modelsByAccount: rateLimit("models", 120, 1),
  requestsByAddress: rateLimit("API requests", 30_000, 1),
};

/**
 * `serve` sets this header on every request, whatever the client sent. An IPv6 address counts by its /64, all of which
 * one client has. Some proxies add the client's port, which differs with each connection.
 */
export function clientAddress(headers: Headers): string {
  const given = headers.get("x-forwarded-for") ?? "";
  const address = given.replace(/^(?:\[(.+)\]|([\d.]+))(?::\d+)?$/, "$1$2");
  return getIP(new Headers({ "x-forwarded-for": address }), {}) ?? address;
}
