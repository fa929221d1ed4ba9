// Prints where a pinned tool is, and installs it first if need be.
import { main, Refusal } from './script.mjs';
import { findCompiler, findWabt } from './toolchain.mjs';

await main(async () => {
  const tool = process.argv[2];
  if (tool === 'clang') console.log((await findCompiler()).clang);
  else if (tool === 'wabt') console.log(await findWabt());
  else throw new Refusal('Usage: node reproducible-build/which.mjs clang|wabt');
});
