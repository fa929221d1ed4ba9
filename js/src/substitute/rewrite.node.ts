// Rewrites a target's source as it is loaded, for the hooks and the plugins alike. No file on disk changes.
//
// The file's own code stays, at its lines and columns, so its source map holds and its inner calls reach the
// original. Lines at its end pass its exports to the wrapper, and export what comes back.
import { fileURLToPath } from 'node:url';
import { type Copy, isTested } from './copies.node.js';
import { type Outcome, type Reason, recordingCode } from './report.js';

export type Format = 'esm' | 'cjs';

export interface Rewriting {
  publicOnly: boolean;
  /** The specifier by which a file of this format imports dist/FORMAT/`file`. */
  specifierOf(format: Format, file: string): string;
}

export interface Rewritten {
  code: string;
  /** What will happen, if the engine that runs the code has WebAssembly. */
  expected: Outcome;
}

const MARK = '// Added by glasscurve.';

/** The path of a file of this package's build. This code is bundled into several files, at various depths of dist/. */
export function builtFile(format: Format, file: string): string {
  const here = import.meta.url;
  return fileURLToPath(`${here.slice(0, here.lastIndexOf('/dist/'))}/dist/${format}/${file}`);
}

const blank = (text: string): string => text.replace(/\S/g, ' ');

/** Makes those of `names` that `source` exports plain local names. Gives the new source, and the names that it found. */
function unexport(source: string, names: string[]): { body: string; found: string[] } {
  const found: string[] = [];
  const takes = (name: string): boolean => names.includes(name) && found.push(name) > 0;
  const body = source
    .replace(/^export(?= (?:const|class|function|async function) (\w+))/gm, (keyword, name) =>
      takes(name) ? blank(keyword) : keyword,
    )
    .replace(/(?<=^export \{)[^}]*(?=\}(?! from))/gm, (list) =>
      list.replace(/([^,]+),?/g, (item, name) => (takes(name.trim()) ? blank(item) : item)),
    );
  return { body, found };
}

/** The two modules that the added lines import, and the arguments of `substitute` after the first. */
function partsOf({ target, subject }: Copy, format: Format, { publicOnly, specifierOf }: Rewriting) {
  return {
    apply: JSON.stringify(specifierOf(format, 'substitute/apply.js')),
    wrapper: JSON.stringify(specifierOf(format, `substitute/wrappers/${target.wrapper}.js`)),
    rest: `glasscurve$wrapper, ${JSON.stringify(subject)}, ${publicOnly}`,
  };
}

/** The calls are marked pure, so that a bundle which uses none of these exports holds no module. */
function rewriteModule(source: string, copy: Copy, rewriting: Rewriting): string | undefined {
  const { body, found } = unexport(source, copy.target.exports);
  if (found.length === 0) return undefined;
  const { apply, wrapper, rest } = partsOf(copy, 'esm', rewriting);
  return [
    body,
    MARK,
    `import { substitute as glasscurve$substitute } from ${apply};`,
    `import * as glasscurve$wrapper from ${wrapper};`,
    `const glasscurve$ = /* @__PURE__ */ glasscurve$substitute({ ${found.join(', ')} }, ${rest});`,
    ...found.map((name) => `const glasscurve$$${name} = /* @__PURE__ */ (() => glasscurve$.${name})();`),
    `export { ${found.map((name) => `glasscurve$$${name} as ${name}`).join(', ')} };\n`,
  ].join('\n');
}

function rewriteCommonJs(source: string, copy: Copy, rewriting: Rewriting): string | undefined {
  if (!/\b(module\.exports|exports\.\w+) ?=/.test(source)) return undefined;
  const { apply, wrapper, rest } = partsOf(copy, 'cjs', rewriting);
  // Not `module.exports = require(…)`, which Node and bundlers take for a re-export of that module.
  return [
    source,
    MARK,
    `const glasscurve$apply = require(${apply});`,
    `const glasscurve$wrapper = require(${wrapper});`,
    `module.exports = glasscurve$apply.substitute(module.exports, ${rest});\n`,
  ].join('\n');
}

export const isModule = (source: string): boolean => /^export\b/m.test(source);

/** Gives nothing for a source that is rewritten already. */
export function rewrite(source: string, copy: Copy, rewriting: Rewriting): Rewritten | undefined {
  if (source.includes(MARK)) return undefined;
  const leave = (reason: Reason): Rewritten => {
    const expected: Outcome = { ...copy.subject, replaced: false, reason };
    return { code: `${source}\n${MARK}\n;${recordingCode(expected)}\n`, expected };
  };
  if (!isTested(copy)) return leave('untested version');
  const code = (isModule(source) ? rewriteModule : rewriteCommonJs)(source, copy, rewriting);
  if (!code) return leave('unexpected source');
  return { code, expected: { ...copy.subject, replaced: true, publicOnly: rewriting.publicOnly } };
}
