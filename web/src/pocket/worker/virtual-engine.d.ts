/** Emscripten's loader for engine.wasm, which tools/pocket bundles in. */
declare module "virtual:engine" {
  const createEngine: unknown;
  export default createEngine;
}
