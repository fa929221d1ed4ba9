// What the built package really exports.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { entries as listed } from '../../wasm/modules.mjs';
import { root } from '../support/install.mjs';
import { read } from './pages.mjs';

const { exports } = JSON.parse(read('package.json'));

/** All that can be imported, data files included. */
export const specifiers = Object.keys(exports).map((subpath) => subpath.replace('.', 'glasscurve'));

const BUILT_IN = ['constructor', 'length', 'name', 'prototype'];

/** [path, value] for each member of an entry or of a namespace, and for those of its classes. */
function membersOf(owner, prefix = '') {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(owner));
  return properties.flatMap(([name, { value }]) => {
    if (BUILT_IN.includes(name)) return [];
    const isClass = typeof value === 'function' && /^class\b/.test(value);
    const isNamespace =
      typeof value === 'object' &&
      value !== null &&
      Object.values(value).some((member) => typeof member === 'function');
    const inner = isClass ? [value, value.prototype] : isNamespace ? [value] : [];
    return [[prefix + name, value], ...inner.flatMap((object) => membersOf(object, `${prefix}${name}.`))];
  });
}

/** These export nothing, and importing one would hook this process. */
const isPreload = (specifier) => specifier.startsWith('glasscurve/register');

/** { specifier, members } for each entry, as Node gets it. */
export const entries = await Promise.all(
  listed.map(async ({ specifier, build, nodeBuild = build }) => ({
    specifier,
    members: new Map(
      isPreload(specifier)
        ? []
        : membersOf(await import(pathToFileURL(join(root, `dist/esm/${nodeBuild.file}.js`)))),
    ),
  })),
);
