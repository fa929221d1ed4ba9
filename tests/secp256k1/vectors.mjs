// The known answers of tests/secp256k1/vectors.json. Every outcome comes from the model.
import { curveSections } from './vectors/curve.mjs';
import { mainSections } from './vectors/main.mjs';

export const sections = [...mainSections, ...curveSections];

export const uncalled = {
  'main.hashes': "They stand in for noble's slots, and tests/secp256k1/api compares them.",
};
