// A project with the package installed, and the application of program.mjs in src/index.js.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { install } from '../../support/install.mjs';

/** `finish` is the source of a function, which gets the application's outcome. */
export function projectWithPool(finish) {
  const project = install();
  mkdirSync(join(project, 'src'));
  cpSync(new URL('program.mjs', import.meta.url), join(project, 'src/program.mjs'));
  writeFileSync(
    join(project, 'src/index.js'),
    `import * as glasscurve from 'glasscurve';
    import * as nostr from 'glasscurve/nostr';
    import * as pool from 'glasscurve/pool';
    import { usePool } from './program.mjs';
    usePool(pool, glasscurve, nostr).then(${finish});`,
  );
  return project;
}
