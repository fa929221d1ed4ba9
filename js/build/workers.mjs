// Builds the workers of a pool into its entry. See js/src/pool/messages.ts for what `worker.js?script` gives.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';

/** One classic script that imports nothing. It has the module's pin and loader, and is sent the module. */
async function scriptOf(path, withoutModule) {
  const { outputFiles } = await build({
    entryPoints: [path],
    plugins: [withoutModule],
    format: 'iife',
    target: 'es2020',
    bundle: true,
    // An application's bundler cannot minify it, inside a string.
    minify: true,
    write: false,
    logLevel: 'warning',
  });
  return outputFiles[0].text;
}

/** For the build of one entry. `withoutModule` is the plugin that leaves a module's bytes out. */
export const poolWorkers = (isForNode, withoutModule) => ({
  name: 'pool-workers',
  setup({ initialOptions, onResolve, onLoad }) {
    onResolve({ filter: /^\.\/threads\.js$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, isForNode ? 'threads.node.ts' : 'threads.ts'),
    }));
    // The path stays relative, since it shows in the bundle.
    onResolve({ filter: /\/worker\.js\?script$/ }, ({ resolveDir }) => ({
      namespace: 'worker',
      path: basename(resolveDir),
    }));
    onLoad({ filter: /./, namespace: 'worker' }, async ({ path: name }) => {
      const source = await scriptOf(resolve(`js/src/pool/${name}/worker.ts`), withoutModule);
      if (isForNode) return { contents: `export default ${JSON.stringify({ source })};` };

      const fileName = `glasscurve-${name}-worker.js`;
      const folder = dirname(initialOptions.outfile);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, fileName), source);
      // Bundlers follow only this very form of `new Worker`, with the path written out.
      const startFile = `() => new Worker(new URL('./${fileName}', import.meta.url))`;
      const fields = `source: ${JSON.stringify(source)}, fileName: '${fileName}', startFile: ${startFile}`;
      return { contents: `export default { ${fields} };` };
    });
  },
});
