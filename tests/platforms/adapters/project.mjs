// Users' projects, in temporary folders.
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { root, run, temporaryFolder } from '../../support/install.mjs';

export const clientFolder = (name) => join(root, 'tests/node_modules', name);

/** A project whose node_modules holds these links: { package name: folder }. */
export function projectWith(packages) {
  const project = temporaryFolder();
  for (const [name, folder] of Object.entries(packages)) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, 'junction');
  }
  return project;
}

/** Writes { name: TypeScript } as NAME.mts, checks the types strictly, and leaves NAME.mjs beside each. */
export function compile(project, programs, options = {}) {
  const files = Object.keys(programs).map((name) => `${name}.mts`);
  for (const [i, code] of Object.values(programs).entries()) writeFileSync(join(project, files[i]), code);
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2022', types: [], ...options };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  run(process.execPath, [join(root, 'node_modules/typescript/bin/tsc')], { cwd: project });
}

export const runProgram = (project, name) => run(process.execPath, [`${name}.mjs`], { cwd: project });
