// Builds and pins only the module that MODULE names. run.mjs calls it, in a copy of the project.
import { writeFileSync } from 'node:fs';
import { compileModules } from '../../../reproducible-build/compile.mjs';
import { generatedFiles } from '../../../reproducible-build/published.mjs';
import { findCompiler } from '../../../reproducible-build/toolchain.mjs';
import { chosenModules } from '../modules.mjs';

const modules = compileModules(await findCompiler(), chosenModules());
for (const [file, bytes] of generatedFiles(modules)) writeFileSync(file, bytes);
