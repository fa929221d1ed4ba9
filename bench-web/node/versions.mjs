import { readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));

/** { package: version } for some libraries. The peers' versions are exact in tests/package.json. */
export function versionsOf(libraries) {
  const known = {
    ...readJson('../../tests/package.json').devDependencies,
    glasscurve: readJson('../../package.json').version,
  };
  return Object.fromEntries(libraries.map((library) => [library.package, known[library.package]]));
}
