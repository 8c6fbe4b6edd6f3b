import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { counted } from "@stancebench/core/wording";
import { type NamedBytes, startsWith } from "./bytes";
import { describeSize, type Limits } from "./limits";
import { fileName, Refused, tooLarge } from "./refused";

/** A file with no archive left around it. A workbook is a zip too, and comes with its parts. */
export interface Unpacked extends NamedBytes {
  workbookParts?: NamedBytes[];
}

/** Hidden files, and what operating systems, editors and notebooks leave beside people's own. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.[^./]|~\$|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)(\/|$))/i.test(path);
}

/** Opens zips and gzips, known by their content, and charges all that they hold to one allowance. */
class Unpacker {
  readonly files: Unpacked[] = [];
  private bytes = 0;
  private entries = 0;

  constructor(private readonly limits: Limits) {}

  async add(file: NamedBytes, depth: number): Promise<void> {
    const zipped = startsWith(file.bytes, "PK\x03\x04") || startsWith(file.bytes, "PK\x05\x06");
    if (!zipped && !startsWith(file.bytes, "\x1f\x8b")) {
      this.files.push(file);
      return;
    }
    if (depth >= this.limits.nesting) throw tooLarge(file.name, `${this.limits.nesting} archives inside each other`);
    const inside = await (zipped ? this.unzip(file) : this.gunzip(file)).catch((error: Error) => {
      if (error instanceof Refused) throw error;
      const cause = `${fileName(file.name)} cannot be unpacked (${error.message})`;
      throw new Refused("unreadable", `${cause}. Make the archive again, or send the file bare.`, { file: file.name });
    });
    if (inside.some(({ name }) => name === "xl/workbook.xml")) this.files.push({ ...file, workbookParts: inside });
    else if (inside.some(({ name }) => name === "mimetype" || name.endsWith(".iwa"))) {
      throw new Refused(
        "unreadable",
        `${fileName(file.name)} is an OpenDocument or Numbers file. Export it as CSV or xlsx.`,
      );
    } else for (const inner of inside) await this.add(inner, depth + 1);
  }

  private overflow({ name }: NamedBytes): Refused {
    return tooLarge(name, `${describeSize(this.limits.unpackedBytes)} once unpacked`);
  }

  private async gunzip(file: NamedBytes): Promise<NamedBytes[]> {
    const maxOutputLength = Math.max(1, this.limits.unpackedBytes - this.bytes);
    const bytes = await promisify(gunzip)(file.bytes, { maxOutputLength }).catch((error: Error) => {
      throw error instanceof RangeError ? this.overflow(file) : error;
    });
    this.bytes += bytes.length;
    return [{ name: file.name.replace(/\.gz$/i, ""), bytes }];
  }

  private async unzip(file: NamedBytes): Promise<NamedBytes[]> {
    const zip = await (await import("./zip")).openZip(file.bytes);
    this.entries += zip.count;
    if (this.entries > this.limits.entries) throw tooLarge(file.name, counted(this.limits.entries, "file"));
    const entries = (await zip.entries()).filter(({ name }) => !name.endsWith("/") && !isLitter(name));
    for (const { size } of entries) this.bytes += size;
    if (this.bytes > this.limits.unpackedBytes) throw this.overflow(file);
    const inside: NamedBytes[] = [];
    for (const entry of entries) inside.push({ name: entry.name, bytes: await entry.read() });
    return inside;
  }
}

export async function unpack(files: readonly NamedBytes[], limits: Limits): Promise<Unpacked[]> {
  const size = files.reduce((sum, { bytes }) => sum + bytes.length, 0);
  if (size > limits.uploadBytes) throw tooLarge(files[0]!.name, describeSize(limits.uploadBytes));
  const unpacker = new Unpacker(limits);
  for (const file of files) await unpacker.add(file, 0);
  return unpacker.files;
}
