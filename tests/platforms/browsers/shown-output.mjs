import { expect } from '@playwright/test';

/** Opens a page, and gives the text of its <output> once it has any. */
export async function shownOutput(engine, url) {
  await engine.goto(url);
  const read = () => engine.evaluate(() => document.querySelector('output').textContent);
  await expect.poll(read, { timeout: 60_000 }).not.toBe('');
  return read();
}
