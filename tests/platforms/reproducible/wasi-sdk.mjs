// A stand-in for wasi-sdk's release: an archive of the same name and layout, served on loopback.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pins } from '../../../reproducible-build/install.mjs';
import { sha256 } from '../../../reproducible-build/script.mjs';
import { run, temporaryFolder } from '../../support/install.mjs';
import { serve } from '../browsers/server.mjs';
import { editPins, writeScript } from './project.mjs';

const platform = `${process.platform}-${process.arch}`;
export const archivePin = pins['wasi-sdk'].archives[platform];

/** Lays out a wasi-sdk in `folder`, whose compiler and linker run the given shell commands. */
export function layOutWasiSdk(folder, clang, linker) {
  writeScript(folder, 'bin/clang-22', clang);
  writeScript(folder, 'bin/lld', linker);
  symlinkSync('clang-22', join(folder, 'bin/clang'));
  symlinkSync('lld', join(folder, 'bin/wasm-ld'));
  mkdirSync(join(folder, 'share/wasi-sysroot'), { recursive: true });
  return folder;
}

/** Serves an archive that hands its work to `compiler`. Gives { origin, sha256, close() }. */
export async function serveWasiSdk({ clang, linker }) {
  const folder = temporaryFolder();
  const top = archivePin.file.replace('.tar.gz', '');
  layOutWasiSdk(join(folder, top), `exec '${clang}' "$@"`, `exec '${linker}' "$@"`);
  run('tar', ['-czf', archivePin.file, top], { cwd: folder });
  return { ...(await serve({ '/': folder })), sha256: sha256(readFileSync(join(folder, archivePin.file))) };
}

/** Has a copy of the project download from `origin`. Without `sha256`, it keeps the real archive's pin. */
export function pointAt(project, { origin, sha256 = archivePin.sha256 }) {
  editPins(project, ({ 'wasi-sdk': pin }) => {
    pin.release = origin;
    pin.archives[platform].sha256 = sha256;
  });
  return project;
}
