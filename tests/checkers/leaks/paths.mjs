// Short ways to write the lists of a subject (subjects.mjs).

export const words = (text) => text.trim().split(/\s+/);

/** The paths of these names inside `prefix`. */
export const under = (prefix, names) => words(names).map((name) => `${prefix}.${name}`);

/** Cases whose paths all start at `prefix`. */
export const casesUnder = (prefix, cases) => cases.map(([path, ...rest]) => [`${prefix}.${path}`, ...rest]);

/** A table in which each of these exports tells the same thing. */
export const telling = (what, names) => Object.fromEntries(words(names).map((name) => [name, what]));
