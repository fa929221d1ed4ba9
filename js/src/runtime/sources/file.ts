// What the three sources of a module have in common. Each exports a `startModule` that takes one of these.

export interface ModuleFile {
  /** What importing wasm/NAME.wasm gave. js/build.mjs makes that whatever the build's source takes. */
  shipped: unknown;
  /** From the module's pin.ts. */
  sha256: string;
  size: number;
  /** The entry whose `init` loads this module, if it has one, for an error. */
  slimEntry?: string;
}
