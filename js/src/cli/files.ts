// Reads files that may be missing, huge or not files at all, and says so in plain words.
import { createReadStream, readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { getSystemErrorMap } from 'node:util';

/** A failure that the user can act on. It is shown as its message, with no stack. */
export class Refusal extends Error {}

/** Says why `path` could not be read. An error that is neither a Refusal nor the system's is a bug. */
export function whyUnreadable(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!reason) throw error;
  return reason[1];
}

/** Reads a file or a pipe, unless it holds more than `limitMiB`. */
export async function readLimited(path: string, limitMiB: number): Promise<Buffer> {
  const limit = limitMiB * 2 ** 20;
  if (statSync(path).size <= limit) {
    // A pipe has no size, so the read itself stops one byte past the limit.
    const bytes = Buffer.concat(await createReadStream(path, { end: limit }).toArray());
    if (bytes.length <= limit) return bytes;
  }
  throw new Refusal(`larger than the limit of ${limitMiB} MiB`);
}

/** Lists the files at or under `path`, in order of name. Links are followed, but no folder is entered twice. */
export function* filesUnder(
  path: string,
  onError: (path: string, error: unknown) => void,
  entered = new Set<string>(),
): Generator<string> {
  try {
    const status = statSync(path);
    if (status.isFile()) return yield path;
    if (!status.isDirectory()) throw new Refusal('neither a regular file nor a folder');
    const folder = realpathSync(path);
    if (entered.has(folder)) return;
    entered.add(folder);
    for (const name of readdirSync(path).sort()) yield* filesUnder(join(path, name), onError, entered);
  } catch (error) {
    onError(path, error);
  }
}
