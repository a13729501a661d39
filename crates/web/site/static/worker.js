// The engine worker's bootstrap. The build puts the module's bindings, ENGINE and NETWORKS above it.

/** How long a job waits for its network, and how long once that has failed. */
const DOWNLOAD_TIMEOUT_MS = 8000;
const RETRY_TIMEOUT_MS = 50;

const ready = wasm_bindgen({ module_or_path: ENGINE });
/** The end of the last job. Answers go back in order, though a job may wait for its network. */
let done = ready.then(() => {});
let nextStep = 0;
/** @type {Map<string, Promise<ArrayBuffer | undefined>>} */
const downloads = new Map();
/** The network that the engine has, or else the one that the last job did without. */
let [loadedName, missingName] = ["", ""];

/** Builds the endgame tables in short steps, between which a job can arrive. */
function prepare() {
  clearTimeout(nextStep);
  nextStep = setTimeout(() => wasm_bindgen.prepare() || prepare());
}

/**
 * Starts to download a network, unless that is under way or done. Resolves to nothing on failure.
 * @param {string} name
 */
function downloadNetwork(name) {
  const download =
    downloads.get(name) ??
    fetch(NETWORKS[name].file)
      .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject()))
      .catch(() => void downloads.delete(name));
  downloads.set(name, download);
  return download;
}

/**
 * Gives the engine the network that `job` needs. Without it, the engine evaluates by hand.
 * @param {string} job
 */
async function fetchNetwork(job) {
  const name = wasm_bindgen.get_network_name(job);
  if (!wasm_bindgen.needs_network(job) || name === loadedName) return;
  // A connection that has stalled one job delays no more of them.
  const timeoutMs = name === missingName ? RETRY_TIMEOUT_MS : DOWNLOAD_TIMEOUT_MS;
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, timeoutMs));
  const file = await Promise.race([downloadNetwork(name), timeout]);
  if (file || loadedName) wasm_bindgen.set_network(file && new Uint8Array(file));
  [loadedName, missingName] = file ? [name, ""] : ["", name];
}

/**
 * Has the service worker, if there is one, keep the network of a rule set that is being played.
 * @param {string} job
 */
async function cacheNetwork(job) {
  const name = wasm_bindgen.get_network_name(job);
  if (!downloads.has(name) && (await self.caches?.keys())?.length) await downloadNetwork(name);
}

/** @param {MessageEvent<string>} event */
self.onmessage = (event) => {
  done = done
    .then(() => fetchNetwork(event.data))
    .then(() => self.postMessage(wasm_bindgen.answer(event.data)))
    // The page takes anything but an answer as a failure, and starts a new worker.
    .then(prepare, () => self.postMessage(null));
  // Private browsing can refuse the Cache API, and then there is nowhere to keep a network.
  done.then(() => cacheNetwork(event.data)).catch(() => {});
};
