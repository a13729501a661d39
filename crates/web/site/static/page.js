// A page's bootstrap. The build puts the module's bindings and language.js above it.

// The shell has preloaded the module, so it downloads beside the language's table.
wasm_bindgen({ module_or_path: loadLanguage().then(() => fetch("{{bundle.wasm}}")) }).catch(() => {
  document.querySelector(".home.first")?.remove();
  document.getElementById("splash")?.setAttribute("class", canCompile() ? "slow" : "unfit");
});

/** Whether the smallest module is allowed. Older browsers do not know the policy that allows it. */
function canCompile() {
  try {
    return !!new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0));
  } catch {
    return false;
  }
}
