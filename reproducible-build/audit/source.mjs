// Where the C source defines each function and variable, by the debugging information that clang makes for it.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { runClang } from '../compile.mjs';
import { Refusal, root } from '../script.mjs';

/** Gives { placeOf, usersOf }. Both take the name of a symbol, as the module or the linker's map spells it. */
export function readSource(compiler, name) {
  const unoptimised = ['-g', '-S', '-emit-llvm', '-Xclang', '-disable-llvm-passes', '-o', '-'];
  const code = runClang(compiler, root, [...unoptimised, '-fdebug-compilation-dir=.', `wasm/${name}.c`]);
  const notes = new Map([...code.matchAll(/^(!\d+) = (.*)$/gm)].map(([, id, text]) => [id, text]));
  const field = (note, key) => note.match(new RegExp(`\\b${key}: "?([^,")]+)`))?.[1];

  const places = new Map();
  const definitions = /^(?:define [^@\n]*)?@([\w.]+).* !dbg (!\d+)(?: \{)?$/gm;
  for (const [, symbol, id] of code.matchAll(definitions)) {
    const note = notes.get(field(notes.get(id), 'var') ?? id);
    const file = relative(root, resolve(root, field(notes.get(field(note, 'file')), 'filename')));
    places.set(symbol, { file, line: Number(field(note, 'line')) });
  }

  const bodies = [
    ...code.matchAll(/^define [^@\n]*@([\w.]+)(.*?)^\}/gms),
    ...code.matchAll(/^@([\w.]+)(.*)$/gm),
  ];
  const usersOf = (symbol) =>
    bodies
      .filter(([, , body]) => body.match(/(?<=@)[\w.]+/g)?.includes(symbol.replace(/^\.L/, '')))
      .map(([, user]) => user);

  // A name that the compiler made up, such as f.specialized.1 or .Lswitch.table.f, holds that of its function.
  function placeOf(symbol) {
    const known = [symbol, ...symbol.split('.'), ...usersOf(symbol)].find((each) => places.has(each));
    if (!known) throw new Refusal(`${name}.wasm holds ${symbol}, which its source does not account for.`);
    return { ...places.get(known), isMadeUp: known !== symbol };
  }
  return { placeOf, usersOf };
}

/** Gives the declaration that starts at a place, up to its value, and the comment just above it. */
export function declarationAt({ file, line }) {
  const lines = readFileSync(resolve(root, file), 'utf8').split('\n');
  let first = line - 1;
  while (/^\s*\/\//.test(lines[first - 1] ?? '')) first--;
  const comment = lines.slice(first, line - 1).map((text) => text.replace(/^\s*\/\/ ?/, ''));
  return { declaration: lines[line - 1].replace(/\s*[=;].*/, '').trim(), comment: comment.join(' ') };
}
