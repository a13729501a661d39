// Which build of the engine this browser can run. The build puts this above sw.js and worker.js.

// biome-ignore lint/correctness/noUnusedVariables: the scripts below it use it.
const ENGINE = WebAssembly.validate(
  // The smallest module that names the vector type.
  Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123),
)
  ? "{{worker-simd.wasm}}"
  : "{{worker.wasm}}";
