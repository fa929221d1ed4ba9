// Each protocol's operations are in its feature.
export const operations = {};
