// The entry glasscurve/ed25519/pool. api/pool.test.mjs tests it, and tests/platforms/pool what all pools share.
export const leaks = { publicApi: ['ed25519/pool.createPool'] };
