/** Runs `job` while Object.prototype has these properties. */
export async function polluted(properties, job) {
  for (const [name, value] of Object.entries(properties))
    Object.defineProperty(Object.prototype, name, { value, writable: true, configurable: true });
  try {
    return await job();
  } finally {
    for (const name of Object.keys(properties)) delete Object.prototype[name];
  }
}
