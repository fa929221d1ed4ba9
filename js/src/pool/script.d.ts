// js/build/workers.mjs makes this from the source of a worker.
declare module '*.js?script' {
  const script: import('./messages.js').Script;
  export default script;
}
