// For a Node without a sound `module.registerHooks`, where `require` and `import` are each reached in their own way.
import Module from 'node:module';
import { pathToFileURL } from 'node:url';
import { fs } from '../builtins.node.js';
import { builtFile } from '../rewrite.node.js';
import { preloadTargetsFor } from './preload.node.js';
import { hookRequire } from './require.node.js';
import { afterLoad } from './source.node.js';

/** The documented way. It starts a thread, through which every import must then pass: that doubles viem's loading time. */
function hookImportOnThread(publicOnly: boolean): void {
  const hooks = pathToFileURL(builtFile('esm', 'substitute/register/hooks.node.js'));
  Module.register(hooks, { data: { publicOnly } });
}

/**
 * Node 20, whose code no longer changes, reads each ES module by `fs.promises.readFile(url)`, with no options.
 * Answering that one form of call for a target's file needs no thread.
 */
function hookImportAtReading(publicOnly: boolean): void {
  const promises = fs.promises as { readFile(...args: unknown[]): Promise<Buffer> };
  const { readFile } = promises;
  promises.readFile = async function (...args) {
    const [url] = args;
    const bytes = await readFile.apply(this, args);
    if (args.length > 1 || !(url instanceof URL)) return bytes;
    const { source } = afterLoad(url.href, { source: bytes }, publicOnly);
    return typeof source === 'string' ? Buffer.from(source) : bytes;
  };

  // Once any tool registers hooks, Node reads modules on their thread, so ours must be there too.
  const { register } = Module;
  let isOnThread = false;
  Module.register = (...args: unknown[]) => {
    if (!isOnThread) {
      isOnThread = true;
      hookImportOnThread(publicOnly);
    }
    Reflect.apply(register, Module, args);
  };
  Module.syncBuiltinESMExports();
}

/** Whether a tool, such as tsx or Yarn, has started the hooks' thread already. Nothing else loads this part of Node 20. */
const hasHooksThread = (): boolean =>
  (process as unknown as { moduleLoadList: string[] }).moduleLoadList.includes(
    'NativeModule internal/modules/esm/hooks',
  );

export function installInOlderNode(publicOnly: boolean): void {
  hookRequire(publicOnly, preloadTargetsFor);
  if (process.versions.node.startsWith('20.') && !hasHooksThread()) hookImportAtReading(publicOnly);
  else hookImportOnThread(publicOnly);
}
