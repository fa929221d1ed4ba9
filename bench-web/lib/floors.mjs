// A floor is a figure that the project promises. The benchmark reports it as met or missed; no test asserts it.

export const atLeast = (label, cell, bound) => ({ label, ...cell, atLeast: bound, met: cell.value >= bound });
export const atMost = (label, cell, bound) => ({ label, ...cell, atMost: bound, met: cell.value <= bound });

/** The first contender is `bound` times faster than `name`. Nothing, if `name` did not race. */
export const fasterThan = (cells, name, bound) =>
  cells[name] && atLeast(`speed against ${name}`, { value: cells[name].ratio, unit: '×' }, bound);

/** The first contender takes at most `bound` times as long as `name`. Nothing, if `name` did not race. */
export const withinTimeOf = (cells, name, bound) =>
  cells[name] && atMost(`time against ${name}`, { value: 1 / cells[name].ratio, unit: '×' }, bound);

/** How many times faster the first contender is than the best of the others. */
export const closestRatio = (cells) =>
  Math.min(...Object.values(cells).map((cell) => cell.ratio ?? Infinity));
