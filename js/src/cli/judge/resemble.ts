// Tells a changed copy of one of our modules from somebody else's WebAssembly.
//
// This only chooses the words for bytes whose hash is unknown. It never makes anything match.
import { asText, hasAt } from './bytes.js';
import { exportNames } from './sections.js';

export interface Module {
  name: string;
  bytes: Uint8Array;
}

/** Names the module that some bytes were made from, if there is one. It takes each way of reading them. */
export type Recogniser = (readings: Uint8Array[]) => Module | undefined;

const sampleCount = 64;
const sampleLength = 24;
const shortestMark = 4;

export function recogniser(modules: Module[]): Recogniser {
  const texts = modules.map(({ bytes }) => asText(bytes));
  const profiles = modules.map(({ bytes }, index) => {
    // Our modules share code, and what two of them have does not tell which one a copy was made from.
    const isItsOwn = (mark: Uint8Array): boolean =>
      mark.length >= shortestMark &&
      texts.every((text, other) => other === index || !text.includes(asText(mark)));
    return { bytes, samples: samplesOf(bytes).filter(isItsOwn), names: exportNames(bytes).filter(isItsOwn) };
  });
  const marksIn = finder(profiles.flatMap(({ samples, names }) => [...samples, ...names]));

  return (readings) => {
    const found = marksIn(readings);
    const share = (marks: Uint8Array[]): number =>
      marks.filter((mark) => found.has(mark)).length / Math.max(marks.length, 1);
    const start = readings[0].subarray(0, 128);
    // A score of 1 or more means "made from this module". Any one of three signs is enough.
    const scores = profiles.map(({ bytes, samples, names }) =>
      Math.max(
        share(samples) * 4, // an edited copy keeps a quarter of the samples
        share(names) * 1.5, // a recompiled one keeps two thirds of the exports
        Number(start.length >= 12 && hasAt(bytes, start)), // one cut very short has only its start
      ),
    );
    const best = Math.max(...scores);
    return best >= 1 ? modules[scores.indexOf(best)] : undefined;
  };
}

function samplesOf(module: Uint8Array): Uint8Array[] {
  const step = Math.floor(module.length / sampleCount);
  return Array.from({ length: sampleCount }, (_, i) => module.subarray(i * step, i * step + sampleLength));
}

/** Gives a function that looks for all of `marks` in one pass, by a hash of their last four bytes. */
function finder(marks: Uint8Array[]): (readings: Uint8Array[]) => Set<Uint8Array> {
  const slotOf = (lastFour: number): number => Math.imul(lastFour, 0x9e3779b1) >>> 16; // Knuth's multiplicative hash
  const bySlot = new Map<number, Uint8Array[]>();
  const isUsed = new Uint8Array(2 ** 16);
  for (const mark of marks) {
    const slot = slotOf(mark.reduce((lastFour, byte) => (lastFour << 8) | byte, 0));
    bySlot.set(slot, [...(bySlot.get(slot) ?? []), mark]);
    isUsed[slot] = 1;
  }
  return (readings) => {
    const found = new Set<Uint8Array>();
    for (const bytes of readings) {
      for (let end = 1, lastFour = 0; end <= bytes.length; end++) {
        lastFour = (lastFour << 8) | bytes[end - 1];
        if (!isUsed[slotOf(lastFour)]) continue;
        for (const mark of bySlot.get(slotOf(lastFour)) ?? []) {
          if (hasAt(bytes, mark, end - mark.length)) found.add(mark);
        }
      }
    }
    return found;
  };
}
