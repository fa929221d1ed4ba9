// Type-checks js/src, and writes its declarations to dist/esm and dist/cjs.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { entries } from '../../wasm/modules.mjs';

const tsc = (project) =>
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '--project', project], {
    stdio: 'inherit',
  });

/**
 * A program may name any file that a release had. So moved.json maps each declaration whose source has since moved
 * to those that now hold its contents: none, if they were internal and are gone.
 */
function forward(from, successors) {
  const lines = successors.map((to) => {
    if (!existsSync(`dist/esm/${to}.d.ts`))
      throw new Error(`js/build/moved.json names ${to}, which is no source`);
    return `export * from '${posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, './')}.js';\n`;
  });
  mkdirSync(posix.dirname(`dist/esm/${from}`), { recursive: true });
  writeFileSync(`dist/esm/${from}.d.ts`, lines.join('') || 'export {};\n', { flag: 'wx' });
}

export function writeDeclarations() {
  tsc('tsconfig.json');
  if (entries.some(({ nodeBuild }) => nodeBuild)) tsc('js/tsconfig.node.json');
  const moved = JSON.parse(readFileSync('js/build/moved.json', 'utf8'));
  for (const [from, successors] of Object.entries(moved)) forward(from, successors);
  cpSync('dist/esm', 'dist/cjs', {
    recursive: true,
    filter: (path) => statSync(path).isDirectory() || path.endsWith('.d.ts'),
  });
}
