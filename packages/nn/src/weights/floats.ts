export type FloatType = "F32" | "F16" | "BF16";

export const BYTES_PER_VALUE: Record<FloatType, number> = { F32: 4, F16: 2, BF16: 2 };

function halfToFloat(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  if (exponent === 0) return sign * fraction * 2 ** -24;
  if (exponent === 0x1f) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (1024 + fraction) * 2 ** (exponent - 25);
}

let halves: Float32Array | undefined;

/** Little-endian values as float32, which holds each of them exactly. F32 is viewed in place. */
export function toFloat32(bytes: ArrayBuffer, type: FloatType): Float32Array {
  if (type === "F32") return new Float32Array(bytes);
  const source = new Uint16Array(bytes);
  const values = new Float32Array(source.length);
  if (type === "BF16") {
    const bits = new Uint32Array(values.buffer);
    for (let at = 0; at < source.length; at++) bits[at] = source[at]! << 16;
  } else {
    halves ??= Float32Array.from({ length: 2 ** 16 }, (_, bits) => halfToFloat(bits));
    for (let at = 0; at < source.length; at++) values[at] = halves[source[at]!]!;
  }
  return values;
}
