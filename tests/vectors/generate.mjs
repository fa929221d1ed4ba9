// Prints secp256k1.json. `make vectors` saves it.
import { Random } from '../support/random.mjs';
import { formatSet } from './cases.mjs';
import { curveSections } from './secp256k1-curve.mjs';
import { mainSections } from './secp256k1-main.mjs';

const sections = [...mainSections, ...curveSections];
process.stdout.write(
  formatSet(sections.flatMap((section) => [...section(new Random(section.name, 'vectors'))])),
);
