// Downloads the game screen while an invited player types their name. It waits for that first
// touch or key, so that merely opening a link costs no more than its own page.

const prefetchTrigger = new AbortController();
for (const type of ["pointerdown", "keydown", "input"]) {
  addEventListener(type, prefetchGameScreen, { signal: prefetchTrigger.signal });
}

function prefetchGameScreen() {
  prefetchTrigger.abort();
  for (const file of ["{{lobby.wasm}}", "{{lobby.js}}", "{{lobby.css}}"]) {
    // A response enters the HTTP cache only as its body is read. After a failure the table's
    // page downloads the file itself.
    fetch(file)
      .then((response) => response.blob())
      .catch(() => {});
  }
}
