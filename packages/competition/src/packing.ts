import { deflateSync, inflateSync } from "node:zlib";
import type { SubtaskPredictions } from "@stancebench/core/predictions";

/** The first byte of everything packed. Raise it for a new layout, and keep reading the old one. */
const FORMAT = 1;

export type Packed = Uint8Array<ArrayBuffer>;

/** Deflated JSON. */
export function pack(value: unknown): Packed {
  return Buffer.concat([Uint8Array.of(FORMAT), deflateSync(JSON.stringify(value), { level: 1 })]);
}

export function unpack<T>(packed: Uint8Array): T {
  if (packed[0] !== FORMAT) throw new Error(`This release cannot read stored format ${packed[0]}.`);
  return JSON.parse(inflateSync(packed.subarray(1)).toString()) as T;
}

export function packPredictions({ labels, confidences }: SubtaskPredictions): Packed {
  return pack({ labels: Array.from(labels), confidences: confidences && Array.from(confidences) });
}

export function unpackPredictions(packed: Uint8Array): SubtaskPredictions {
  const { labels, confidences } = unpack<{ labels: number[]; confidences?: number[] }>(packed);
  return { labels: Int16Array.from(labels), confidences };
}
