// Lists of SHA-256 values.
import { createHash } from 'node:crypto';
import { Refusal, readLimited, whyUnreadable } from './files.js';

export interface Sum {
  /** Lower-case hex. */
  sha256: string;
  /** Empty if the list gives none. */
  name: string;
}

export const sha256Hex = (bytes: Uint8Array): string => createHash('sha256').update(bytes).digest('hex');

const lineForms = [
  /^\\?(?<hex>[0-9a-f]{64})(?:\s+\*?(?<name>\S.*))?$/i, // sha256sum (\ marks a Windows path), or a bare hash
  /^SHA2?-?256 ?\((?<name>.+)\) ?= ?(?<hex>[0-9a-f]{64})$/i, // BSD's tools and OpenSSL
  /^sha256-(?<base64>[A-Za-z0-9+/]{43}=)(?:\s+(?<name>\S.*))?$/, // Subresource Integrity
];

export async function readSums(path: string): Promise<Sum[]> {
  try {
    return parseSums(new TextDecoder().decode(await readLimited(path, 16)));
  } catch (error) {
    throw new Refusal(`cannot use the list of hashes ${path}: ${whyUnreadable(error)}`);
  }
}

function parseSums(text: string): Sum[] {
  if (text.includes('\0')) throw new Refusal('it is UTF-16 or binary; save it as UTF-8 text');
  const sums = text.split(/\r\n?|\n/).flatMap((untrimmed, index) => {
    const line = untrimmed.trim();
    if (line === '' || line.startsWith('#')) return [];
    const parts = lineForms.map((form) => form.exec(line)?.groups).find(Boolean);
    // The line is not shown: the file might be a key that was named by mistake.
    if (!parts) throw new Refusal(`line ${index + 1} is not 64 hex digits, spaces and a file name`);
    const sha256 = parts.hex?.toLowerCase() ?? Buffer.from(parts.base64, 'base64').toString('hex');
    return [{ sha256, name: parts.name ?? '' }];
  });
  if (sums.length === 0) throw new Refusal('it holds no hash');
  return sums;
}
