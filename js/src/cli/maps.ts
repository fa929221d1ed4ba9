// Finds source maps. A map quotes a program's sources for a debugger, so a module inside one is not what runs.
import { unescape as percentDecode } from 'node:querystring';

export interface SourceMap {
  /** Where it lies in the file, in bytes. */
  start: number;
  end: number;
  json: Buffer;
}

/** ECMA-426 allows a first line of `)]}'`, and an editor may add a byte order mark. */
const jsonObjectStart = /^\uFEFF?(\)\]\}'.*\r?\n)?\s*\{\s*"/;

/** What bundlers append to a script: a data URL, in base64 or as encodeURIComponent leaves it. */
const inlineMap =
  /sourceMappingURL=data:application\/json(?:;charset=[\w-]+)?(?:;base64,([\w+/=]+)|,([\w%.!~*'()-]+))/g;

/** Whether the whole file is a map, under any name. */
export function isSourceMap(file: Buffer): boolean {
  return jsonObjectStart.test(file.toString('utf8', 0, 1024)) && file.includes('"mappings"');
}

/** The maps that a script carries inside itself. */
export function inlineMapsIn(file: Buffer): SourceMap[] {
  return Array.from(
    file.toString('latin1').matchAll(inlineMap),
    ({ 0: whole, 1: base64, 2: escaped, index }) => ({
      start: index,
      end: index + whole.length,
      json: base64 ? Buffer.from(base64, 'base64') : Buffer.from(percentDecode(escaped)),
    }),
  );
}
