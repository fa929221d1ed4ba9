import { times } from './samples.mjs';

/** The windows that `use(window)` does not refuse, so that the suites follow the library's limits. */
export const acceptedWindows = (use) =>
  times(32, (window) => window).filter((window) => {
    try {
      use(window);
      return true;
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
  });
