import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** What a byte that is not UTF-8 turns into. It is harmless in a column that nobody reads. */
export const UNDECODABLE = "\uFFFD";

/** UTF-8, or the UTF-16 that a byte-order mark names. Every line ends in a line feed. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes).replace(/\r\n?/g, "\n");
}

export function startsWith(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return [...signature].every((character, at) => bytes[offset + at] === character.charCodeAt(0));
}

/** Whether `decodeText` has to replace some of these bytes. */
export function isGarbled(bytes: Uint8Array): boolean {
  return !startsWith(bytes, "\xff\xfe") && !startsWith(bytes, "\xfe\xff") && !isUtf8(bytes);
}
