// Tells a changed copy of one of our modules from somebody else's WebAssembly.
//
// This only chooses the words for bytes whose hash is unknown. It never makes anything match.
import type { Candidate } from './extract.js';
import type { InstalledModule } from './installed.js';

const sampleCount = 64;
const sampleLength = 24;

/** Gives a function that names the module which a candidate was made from, if there is one. */
export function recogniser(modules: InstalledModule[]): (candidate: Candidate) => string | undefined {
  const scorers = modules.map(({ name, bytes }) => ({ name, score: scorer(bytes) }));
  return (candidate) => {
    // Our modules share some code, so the closest one wins.
    const scores = scorers.map(({ score }) => score(candidate));
    const best = Math.max(...scores);
    return best >= 1 ? scorers[scores.indexOf(best)].name : undefined;
  };
}

/** A score of 1 or more means "made from this module". Any one of three signs is enough. */
function scorer(module: Buffer): (candidate: Candidate) => number {
  const step = Math.floor(module.length / sampleCount);
  const samples = Array.from({ length: sampleCount }, (_, i) =>
    module.subarray(i * step, i * step + sampleLength),
  );
  const names = exportNames(module);

  return ({ bytes, shifted }) => {
    const share = (marks: Buffer[]): number =>
      marks.filter((mark) => bytes.includes(mark) || shifted.some((other) => other.includes(mark))).length /
      Math.max(marks.length, 1);
    // An edited copy keeps a quarter of the samples. A recompiled one keeps two thirds of the exports.
    const score = Math.max(share(samples) * 4, share(names) * 1.5);
    // A copy cut very short has only its start, of which the first 8 bytes are the same in every module.
    const start = bytes.subarray(0, 128);
    const startsAlike = start.length >= 12 && start.equals(module.subarray(0, start.length));
    return Math.max(score, Number(startsAlike));
  };
}

/** The names in a module's export section, each with its length byte. */
function exportNames(module: Buffer): Buffer[] {
  const exportSection = 7;
  let at = 8;
  const readLeb128 = (): number => {
    let value = 0;
    for (let scale = 1; at < module.length; scale *= 128) {
      value += (module[at] & 127) * scale;
      if (module[at++] < 128) break;
    }
    return value;
  };
  while (at < module.length && module[at++] !== exportSection) {
    const size = readLeb128();
    at += size;
  }
  readLeb128(); // the section's size
  const names: Buffer[] = [];
  for (let count = readLeb128(); count > 0 && at < module.length; count--) {
    const start = at;
    const length = readLeb128();
    names.push(module.subarray(start, at + length));
    at += length + 1; // the name, and the kind of thing exported
    readLeb128(); // its index
  }
  return names;
}
