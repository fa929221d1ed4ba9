// What the three sources of a module have in common. Each exports `startModule` and `startModuleAsync`.
import type { RawExports } from '../engine.js';

export interface ModuleFile {
  /** What importing wasm/NAME.wasm gave. js/build.mjs makes that whatever the build's source takes. */
  shipped: unknown;
  /** From the module's pin.ts. */
  sha256: string;
  size: number;
  /** The entry whose `init` loads this module, if it has one, for an error. */
  slimEntry?: string;
}

/** The modules that have started. `ready` and `init` add to it too, since an engine may refuse that during a call. */
export const started = /* @__PURE__ */ new Map<ModuleFile, RawExports>();
