// What the built package really exports.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { root } from '../support/install.mjs';
import { read } from './pages.mjs';

const { exports } = JSON.parse(read('package.json'));
const specifierOf = (subpath) => subpath.replace('.', 'glasscurve');

export const specifiers = Object.keys(exports).map(specifierOf);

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

/** { specifier, members } for each entry. An export with no conditions is a data file. */
export const entries = await Promise.all(
  Object.entries(exports)
    .filter(([, conditions]) => conditions.import)
    .map(async ([subpath, conditions]) => ({
      specifier: specifierOf(subpath),
      members: new Map(membersOf(await import(pathToFileURL(join(root, conditions.import))))),
    })),
);
