// See ModuleFile.shipped.
declare module '*.wasm' {
  const shipped: unknown;
  export default shipped;
}
