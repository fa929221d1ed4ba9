// The entry glasscurve/pool. tests/platforms/pool tests it.
export const leaks = {
  // It takes only signatures, messages and public keys.
  publicApi: ['pool.createPool'],
};
