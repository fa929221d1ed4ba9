// Opens archives in memory. zip.js and modern-tar read the formats, and the platform inflates.
import { type FileEntry, Uint8ArrayReader, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { unpackTar } from 'modern-tar';
import { asBytes, hasAt } from './bytes.js';
import { Refusal } from './refusal.js';
import { hasWasmMagic } from './sections.js';

/** For one archive, together with all the archives inside it. */
export const archiveLimits = { unpackedMiB: 256, entries: 20_000, depth: 3 } as const;

/** Unlike damage, which spoils one archive, this ends the work on those around it too. */
export class OverLimit extends Refusal {}

/** What an archive, with those inside it, has taken so far. */
export class Budget {
  #entries = 0;
  #bytes = 0;

  addEntry(): void {
    if (++this.#entries > archiveLimits.entries) {
      throw new OverLimit(`it has more entries than the limit of ${archiveLimits.entries}`);
    }
  }

  addBytes(count: number): void {
    this.#bytes += count;
    if (this.#bytes > archiveLimits.unpackedMiB * 2 ** 20) {
      throw new OverLimit(`it unpacks to more than the limit of ${archiveLimits.unpackedMiB} MiB`);
    }
  }
}

type Entry = { name: string; bytes: Uint8Array };

export interface Format {
  extension: RegExp;
  hasSignature(file: Uint8Array): boolean | Promise<boolean>;
  entries(file: Uint8Array, budget: Budget): AsyncGenerator<Entry>;
}

const has = (file: Uint8Array, signature: string, at = 0): boolean => hasAt(file, asBytes(signature), at);
const isTar = (file: Uint8Array): boolean => has(file, 'ustar\0', 257) || has(file, 'ustar ', 257);

const formats: Format[] = [
  {
    extension: /\.(zip|xpi|crx)$/i,
    // A .crx is a zip after a header with signatures, which the reader passes over.
    hasSignature: (file) => has(file, 'PK\x03\x04') || has(file, 'Cr24'),
    entries: zipEntries,
  },
  { extension: /\.tar$/i, hasSignature: isTar, entries: tarEntries },
  {
    extension: /\.(tgz|tar\.gz)$/i,
    hasSignature: async (file) => has(file, '\x1f\x8b') && isTar(await inflatedStart(file)),
    async *entries(file, budget) {
      // gzip's checksum comes last, so nothing is judged before all is inflated.
      yield* tarEntries(await inflated(file, budget), budget);
    },
  },
];

/** Knows an archive by its contents, or else by its name. `isCertain` is false in the second case. */
export async function formatOf(
  name: string,
  file: Uint8Array,
): Promise<{ format: Format; isCertain: boolean } | undefined> {
  if (hasWasmMagic(file)) return undefined;
  for (const format of formats) if (await format.hasSignature(file)) return { format, isCertain: true };
  const format = formats.find(({ extension }) => extension.test(name));
  return format && { format, isCertain: false };
}

/** Yields the files in an archive. Whatever goes wrong is a Refusal. */
export async function* entriesOf(format: Format, file: Uint8Array, budget: Budget): AsyncGenerator<Entry> {
  try {
    yield* format.entries(file, budget);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { message, cause } = error as Error;
    throw new Refusal(
      `the archive is damaged or of an unknown kind (${message || (cause as Error)?.message})`,
    );
  }
}

async function* zipEntries(file: Uint8Array, budget: Budget): AsyncGenerator<Entry> {
  const reader = new ZipReader(new Uint8ArrayReader(file), {
    useWebWorkers: false,
    checkCrc32: true,
    filenameValidation: 'tolerant', // a name such as ../a is only shown, and never written to
  });
  // The directory states each size, so a limit is met before anything is inflated.
  const entries: FileEntry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    budget.addEntry();
    // Entries may share their data, so what is read counts too.
    budget.addBytes(Math.max(entry.uncompressedSize, entry.compressedSize));
    if (entry.encrypted) throw new Refusal('the archive is encrypted');
    if (!entry.directory) entries.push(entry);
  }
  for (const entry of entries) {
    const bytes = new Uint8Array(entry.uncompressedSize);
    let filled = 0;
    const write = (chunk: Uint8Array): void => {
      bytes.set(chunk, filled); // throws if the entry is larger than it says
      filled += chunk.length;
    };
    await entry.getData(new WritableStream({ write }));
    yield { name: entry.filename, bytes };
  }
}

async function* tarEntries(file: Uint8Array, budget: Budget): AsyncGenerator<Entry> {
  const entries = await unpackTar(file, {
    strict: true,
    filter({ type }) {
      budget.addEntry();
      return type === 'file';
    },
  });
  for (const { header, data } of entries) yield { name: header.name, bytes: data ?? new Uint8Array() };
}

/** Inflates gzip a little at a time, since one step's output can be a thousand times its input. */
async function* inflating(file: Uint8Array): AsyncGenerator<Uint8Array> {
  const step = 2 ** 14;
  let at = 0;
  const source = new ReadableStream({
    pull(controller) {
      if (at < file.length) controller.enqueue(file.subarray(at, at + step));
      else controller.close();
      at += step;
    },
  });
  const reader = source.pipeThrough(new DecompressionStream('gzip')).getReader();
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) yield read.value;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** The first bytes that gzip gives, or none if it is damaged. */
async function inflatedStart(file: Uint8Array): Promise<Uint8Array> {
  try {
    for await (const chunk of inflating(file)) return chunk;
  } catch {
    // Its name now decides whether it is a damaged archive or only a compressed file.
  }
  return new Uint8Array();
}

async function inflated(file: Uint8Array, budget: Budget): Promise<Uint8Array> {
  // The first pass only counts, so that too large an archive is refused before it takes any memory.
  let size = 0;
  for await (const { length } of inflating(file)) {
    budget.addBytes(length);
    size += length;
  }
  const bytes = new Uint8Array(size);
  let filled = 0;
  for await (const chunk of inflating(file)) {
    bytes.set(chunk, filled);
    filled += chunk.length;
  }
  return bytes;
}
