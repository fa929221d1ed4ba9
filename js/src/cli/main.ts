#!/usr/bin/env node
// The `glasscurve` command.
import { readFileSync } from 'node:fs';

if (process.argv[2] === 'hashes') {
  process.stdout.write(readFileSync(new URL('../wasm/SHA256SUMS', import.meta.url)));
} else {
  console.error('Usage: glasscurve hashes');
  process.exitCode = 2;
}
