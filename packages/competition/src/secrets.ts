import { createHash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(24).toString("base64url");
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

export function daysFromNow(days: number): Date {
  return new Date(Date.now() + days * 86_400_000);
}
