// Prints secp256k1.json. `make vectors` saves it.

import { formatSet } from '../../checkers/vectors/cases.mjs';
import { Random } from '../../support/random.mjs';
import { curveSections } from './curve.mjs';
import { mainSections } from './main.mjs';

const sections = [...mainSections, ...curveSections];
process.stdout.write(
  formatSet(sections.flatMap((section) => [...section(new Random(section.name, 'vectors'))])),
);
