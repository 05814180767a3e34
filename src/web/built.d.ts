// What build.js supplies.
declare const WORKER_SOURCE: string;
declare const SAMPLE_REPLAY: string;

declare module "*.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*wasm-binary.mjs" {
  export const gzippedBase64: string;
}
