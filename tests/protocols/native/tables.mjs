// What the native suites of the protocols have in common.

const built = new WeakSet();

/** Builds both tables of G, unless this core has them. */
export function needTables(c) {
  if (built.has(c)) return;
  c.export_build_signing_table_var();
  c.export_build_verifying_table_var(c.allocate(`uint8_t[${c.VERIFYING_TABLE_SIZE}]`));
  built.add(c);
}

/** Sets a stored_point, or a new one, to a point of the model. Infinity is (0, 0). */
export function stored(c, point, value = c.create('stored_point')) {
  value.x.set(point?.x ?? 0n);
  value.y.set(point?.y ?? 0n);
  return value;
}

export const pointOf = ({ x, y }) => (x.unsigned || y.unsigned ? { x: x.unsigned, y: y.unsigned } : null);
