// The statistics of the timing measurement.

function meanAndError(samples) {
  const mean = samples.reduce((sum, x) => sum + x, 0) / samples.length;
  const variance = samples.reduce((sum, x) => sum + (x - mean) ** 2, 0) / (samples.length - 1);
  return { mean, squaredError: variance / samples.length };
}

/** Welch's t: the difference of two means, in standard errors. */
export function welchT(a, b) {
  const [x, y] = [meanAndError(a), meanAndError(b)];
  return (x.mean - y.mean) / Math.sqrt(x.squaredError + y.squaredError);
}

/**
 * The largest |t| over all the samples, and over the fastest 99%, 90%, 75% and 50% of them. Interrupts and garbage
 * collection make a long tail of slow calls, which would hide a small difference.
 */
export function largestT(a, b) {
  const sorted = Float64Array.from([...a, ...b]).sort();
  const ts = [1, 0.99, 0.9, 0.75, 0.5].map((share) => {
    const limit = sorted[Math.ceil(share * sorted.length) - 1];
    return Math.abs(welchT(...[a, b].map((samples) => samples.filter((x) => x <= limit))));
  });
  // Classes far apart leave one of them empty below a limit. The wider limits then show the difference.
  return Math.max(...ts.filter(Number.isFinite));
}
