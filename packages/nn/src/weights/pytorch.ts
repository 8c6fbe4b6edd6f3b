import { buffer } from "node:stream/consumers";
import { Failure } from "@stancebench/core/errors";
import type { Entry } from "yauzl";
import * as z from "zod";
import { sizeOf } from "../graph/tensor";
import { BYTES_PER_VALUE, type FloatType, toFloat32 } from "./floats";
import { PickleError, type PickleHooks, PickleReader, PythonName } from "./pickle";
import { WeightFile } from "./weight-file";
import type { Weights } from "./weights";
import { openZip } from "./zip";

/** A state dict's pickle lists names and shapes only: about 100 kB for the largest encoders. */
const MAX_PICKLE_BYTES = 16 * 2 ** 20;
const MAX_STORAGES = 10_000;
const MAX_SHARING = 4;
const LEGACY_MAGIC = Number(0x1950a86a20f9469cfc6cn);

const FLOAT_STORAGES = new Map<string, FloatType>([
  ["torch.FloatStorage", "F32"],
  ["torch.HalfStorage", "F16"],
  ["torch.BFloat16Storage", "BF16"],
]);
/** Buffers such as `position_ids`, which are skipped, by their bytes a value. */
const INTEGER_STORAGES = new Map([
  ["torch.LongStorage", 8],
  ["torch.IntStorage", 4],
  ["torch.ByteStorage", 1],
  ["torch.BoolStorage", 1],
]);

const count = z.int().nonnegative();
const storageSchema = z
  .tuple([z.literal("storage"), z.instanceof(PythonName), z.string(), z.string(), count], z.unknown())
  .transform(([, { name }, key, , length]) => {
    const type = FLOAT_STORAGES.get(name);
    const width = type ? BYTES_PER_VALUE[type] : INTEGER_STORAGES.get(name);
    if (!width) throw new PickleError(`it holds a ${name}, where float32, float16 or bfloat16 is needed`);
    return { key, type, bytes: length * width };
  });
const axes = z.array(count).max(8);
const viewSchema = z.tuple([z.unknown(), count, axes, axes], z.unknown());

type Storage = z.infer<typeof storageSchema>;

/** A tensor: a window on a storage, which tied weights share. */
interface View {
  storage: Storage;
  offset: number;
  shape: number[];
  strides: number[];
}

/** The only calls that a state dict makes, as descriptions of their results. */
class StateDict implements PickleHooks {
  readonly storages = new Map<string, Storage>();
  readonly #views = new Set<unknown>();

  constructor(private readonly file: WeightFile) {}

  reference(id: unknown): unknown {
    const storage = storageSchema.parse(id);
    this.storages.set(storage.key, storage);
    return id;
  }

  call(name: string, args: unknown[]): unknown {
    if (name === "collections.OrderedDict") return new Map(args[0] as [unknown, unknown][] | undefined);
    if (name === "torch._utils._rebuild_parameter") return args[0];
    if (name !== "torch._utils._rebuild_tensor_v2") {
      throw new Failure(
        `${this.file.path} asks to run ${name.slice(0, 100)}, and weight files are read as data only. Save the model's state_dict(), or use safetensors.`,
      );
    }
    const [id, offset, shape, strides] = viewSchema.parse(args);
    const view: View = { storage: storageSchema.parse(id), offset, shape, strides };
    this.#views.add(view);
    return view;
  }

  async weights(root: unknown, bytesOf: (storage: Storage) => Promise<ArrayBuffer>): Promise<Weights> {
    if (!(root instanceof Map)) throw new PickleError("it is not a state dict");
    const loaded = new Map<string, Float32Array>();
    const weights: Weights = new Map();
    // Tied weights share their bytes a few times. A file that shares them without end could fill any memory.
    let allowance = MAX_SHARING * this.file.size;
    for (const [name, view] of root as Map<unknown, View>) {
      if (typeof name !== "string" || !this.#views.has(view) || !view.storage.type) continue;
      const { key, type, bytes } = view.storage;
      allowance -= sizeOf(view.shape) * BYTES_PER_VALUE[type] + (loaded.has(key) ? 0 : bytes);
      if (allowance < 0) throw new PickleError("its tensors are larger than the file");
      if (!loaded.has(key)) loaded.set(key, toFloat32(await bytesOf(view.storage), type));
      weights.set(name, { shape: view.shape, data: rowMajor(loaded.get(key)!, view) });
    }
    return weights;
  }
}

/** Checkpoints converted from TensorFlow hold their matrices as transposed views. */
function rowMajor(values: Float32Array, { offset, shape, strides }: View): Float32Array {
  const size = sizeOf(shape);
  if (size === 0) return new Float32Array();
  const last = shape.reduce((at, length, axis) => at + (length - 1) * strides[axis]!, offset);
  if (size > values.length || !(last < values.length)) throw new PickleError("a tensor lies outside its storage");
  const inOrder = shape.every((length, axis) => length === 1 || strides[axis] === sizeOf(shape.slice(axis + 1)));
  if (inOrder) return values.subarray(offset, offset + size);
  const result = new Float32Array(size);
  let written = 0;
  const copy = (axis: number, start: number): void => {
    for (let index = 0, at = start; index < shape[axis]!; index++, at += strides[axis]!) {
      if (axis === shape.length - 1) result[written++] = values[at]!;
      else copy(axis + 1, at);
    }
  };
  copy(0, offset);
  return result;
}

/** Since PyTorch 1.6: an uncompressed zip of `data.pkl` and one member for each storage. */
async function readZip(file: WeightFile, dict: StateDict): Promise<Weights> {
  const zip = await openZip(file.path);
  if (zip.entryCount > MAX_STORAGES) throw new PickleError("it holds far more files than a state dict does");
  const members = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) members.set(entry.fileName.replace(/^[^/]*\//, ""), entry);
  const pickle = members.get("data.pkl");
  if (!pickle || pickle.uncompressedSize > MAX_PICKLE_BYTES) throw new PickleError("it is not a state dict");
  const root = new PickleReader(await buffer(await zip.openReadStreamPromise(pickle)), dict).read();
  return await dict.weights(root, async ({ key, bytes }) => {
    const member = members.get(`data/${key}`);
    if (member?.compressionMethod !== 0 || member.uncompressedSize !== bytes) {
      throw new PickleError(`its storage ${key} is missing, compressed or of the wrong size`);
    }
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(member, { minimal: true });
    return file.bytes(fileDataStart, bytes);
  });
}

/** Before that: five pickles (magic, version, platform, the dict, storage keys), then each storage after its length. */
function readLegacy(file: WeightFile, dict: StateDict): Promise<Weights> {
  const reader = new PickleReader(Buffer.from(file.bytes(0, Math.min(file.size, MAX_PICKLE_BYTES))), dict);
  if (reader.read() !== LEGACY_MAGIC) throw new PickleError("it was not written by torch.save");
  const [, , root, keys] = Array.from({ length: 4 }, () => reader.read());
  const starts = new Map<string, number>();
  let position = reader.position;
  for (const key of z.array(z.string()).parse(keys)) {
    starts.set(key, position + 8);
    position += 8 + (dict.storages.get(key)?.bytes ?? NaN);
  }
  return dict.weights(root, async ({ key, bytes }) => file.bytes(starts.get(key) ?? NaN, bytes));
}

/** The float tensors of a `pytorch_model.bin`, as float32. */
export async function readPytorch(path: string): Promise<Weights> {
  const file = new WeightFile(path);
  try {
    return await (file.startsWith("PK") ? readZip : readLegacy)(file, new StateDict(file));
  } catch (error) {
    if (error instanceof Failure || "syscall" in (error as Error)) throw error;
    throw file.damaged(error instanceof PickleError ? error.message : "it is cut short or not a state dict");
  } finally {
    file.close();
  }
}
