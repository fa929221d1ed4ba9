// The entry glasscurve/pool. tests/platforms/pool tests it.
export const leaks = {
  unchecked: { 'glasscurve/pool': 'it takes only signatures, messages and public keys' },
};
