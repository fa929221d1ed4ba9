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

export function recogniser(modules: Module[]): Recogniser {
  const texts = modules.map(({ bytes }) => asText(bytes));
  const profiles = modules.map(({ bytes }, index) => {
    // Our modules share code, and what two of them have does not tell which one a copy was made from.
    const isItsOwn = (mark: Uint8Array): boolean =>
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

/** Gives a function that looks for all of `marks` in one pass, by way of their first two bytes. */
function finder(marks: Uint8Array[]): (readings: Uint8Array[]) => Set<Uint8Array> {
  const keyAt = (bytes: Uint8Array, at: number): number => (bytes[at] << 8) | bytes[at + 1];
  const byStart = Array.from({ length: 2 ** 16 }, (): Uint8Array[] | undefined => undefined);
  for (const mark of marks) byStart[keyAt(mark, 0)] = [...(byStart[keyAt(mark, 0)] ?? []), mark];
  return (readings) => {
    const found = new Set<Uint8Array>();
    for (const bytes of readings) {
      for (let at = 0; at + 1 < bytes.length; at++) {
        const possible = byStart[keyAt(bytes, at)];
        if (possible) for (const mark of possible) if (hasAt(bytes, mark, at)) found.add(mark);
      }
    }
    return found;
  };
}
