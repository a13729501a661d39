// The service worker. The build puts BUILD, FILES, PAGES, ENGINE, NETWORKS and LANGUAGE_FILES
// above it.
//
// Each build has a cache of its own. Every file but the manifest has its hash in its name and
// names the files of its own build, so a page can never load a file of another.
//
// The first build activates as soon as it holds what the open pages use, and downloads the rest
// afterwards. An update activates only when its cache is complete. A page that is already open
// goes on finding its files in the older cache.
//
// FILES has no language's table, and only the default rule set's network. The others are cached
// when they are used or when Settings asks, and each later build then caches its own version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The files that every browser caches, in download order. */
const ALL_FILES = [ENGINE, ...FILES];
/** How long a page has to replace the one that it was opened from. */
const NAVIGATION_DELAY_MS = 2000;
/** `GET` lists the optional networks. `PUT` and `DELETE`, with a name added, cache or remove one. */
const NETWORKS_PATH = "/offline/networks/";
const OPTIONAL_NETWORKS = Object.entries(NETWORKS)
  .map(([name, network]) => ({ name, ...network }))
  .filter(({ file }) => !FILES.includes(file));
const OPTIONAL_FILES = [
  ...Object.values(LANGUAGE_FILES),
  ...OPTIONAL_NETWORKS.map((it) => it.file),
];

/** @type {Promise<boolean> | undefined} */
let activeDownload;

/** @param {string} url */
function findPage(url) {
  const segment = new URL(url).pathname.split("/")[1];
  return PAGES.find((page) => page.segments.includes(segment));
}

/** @param {string} file */
function matchOwnCache(file) {
  return caches.match(file, { cacheName: BUILD, ignoreVary: true });
}

/**
 * Adds `file` to this build's cache, from another build's if possible. Rejects on failure.
 * @param {string} file
 * @param {RequestInit} [options]
 */
async function cacheFile(file, options) {
  if (await matchOwnCache(file)) return;
  const cache = await caches.open(BUILD);
  const kept = file.startsWith("/assets/") && (await caches.match(file, { ignoreVary: true }));
  await (kept ? cache.put(file, kept) : cache.add(new Request(file, options)));
}

/**
 * Keeps whatever was fetched before this worker controlled the page, without using the network.
 * @param {string[]} files
 */
function copyHttpCache(files) {
  return Promise.allSettled(
    files
      .filter((file) => file.startsWith("/assets/"))
      .map((file) => cacheFile(file, { cache: "only-if-cached", mode: "same-origin" })),
  );
}

/**
 * The entries of any build's cache that hold a version of the hashed `file`.
 * @param {string} file
 */
async function findVersions(file) {
  const suffix = file.slice(file.indexOf("."));
  const entries = [];
  for (const build of await caches.keys()) {
    const cache = await caches.open(build);
    const requests = (await cache.keys()).filter(({ url }) => url.endsWith(suffix));
    entries.push(...requests.map((request) => ({ cache, request })));
  }
  return entries;
}

/**
 * @param {string} method
 * @param {string} name
 */
async function serveNetworks(method, name) {
  const network = OPTIONAL_NETWORKS.find((network) => network.name === name);
  if (network && method === "PUT") {
    await cacheFile(network.file);
  } else if (network && method === "DELETE") {
    for (const { cache, request } of await findVersions(network.file)) await cache.delete(request);
  }
  const statuses = OPTIONAL_NETWORKS.map(async ({ name, file, bytes }) => {
    return { name, bytes, is_cached: !!(await matchOwnCache(file)) };
  });
  return new Response(JSON.stringify(await Promise.all(statuses)));
}

async function cacheAllFiles() {
  // One at a time leaves bandwidth for the game, and a dropped connection loses one file at most.
  for (const file of ALL_FILES) await cacheFile(file);
  for (const file of OPTIONAL_FILES) {
    if ((await findVersions(file)).length > 0) await cacheFile(file);
  }
}

async function installBuild() {
  if (worker.registration.active) {
    await cacheAllFiles();
  } else {
    const clients = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const files = clients.flatMap((client) => findPage(client.url)?.files ?? []);
    await Promise.all(files.map((file) => cacheFile(file)));
    await copyHttpCache([...ALL_FILES, ...OPTIONAL_FILES]);
  }
  await worker.skipWaiting();
}

/** Resolves to whether the cache is complete. Concurrent callers share one download. */
function completeCache() {
  activeDownload ??= copyHttpCache(ALL_FILES)
    .then(cacheAllFiles)
    .then(
      () => true,
      () => {
        // The server may have moved on to a build whose files have other names.
        worker.registration.update().catch(() => {});
        return false;
      },
    )
    .finally(() => {
      activeDownload = undefined;
    });
  return activeDownload;
}

/** @param {string} openingClientId The id of the page that is being opened. */
async function deleteOlderBuilds(openingClientId) {
  await new Promise((resolve) => setTimeout(resolve, NAVIGATION_DELAY_MS));
  const clients = await worker.clients.matchAll({ type: "window" });
  const isOnlyPage = clients.every((client) => client.id === openingClientId);
  if (isOnlyPage && !worker.registration.installing && !worker.registration.waiting) {
    const olderBuilds = (await caches.keys()).filter((build) => build !== BUILD);
    await Promise.all(olderBuilds.map((build) => caches.delete(build)));
  }
}

/**
 * @param {string} file
 * @param {FetchEvent} event
 */
async function serveFile(file, event) {
  const cached = (await matchOwnCache(file)) ?? (await caches.match(file, { ignoreVary: true }));
  if (cached) return cached;
  const response = await fetch(event.request);
  if (response.status === 200 && file.startsWith("/assets/")) {
    const copy = response.clone();
    event.waitUntil(caches.open(BUILD).then((cache) => cache.put(file, copy)));
  }
  return response;
}

/**
 * @param {Page} page
 * @param {Request} request
 */
async function servePage(page, request) {
  const [shell, ...dependencies] = await Promise.all(page.files.map(matchOwnCache));
  if (shell && dependencies.every(Boolean)) return shell;
  // The server may no longer have this build's files, so its own shell is the safe one to load.
  // Offline, the cached shell at least says that the connection is needed.
  return fetch(request).catch(() => shell ?? Response.error());
}

worker.addEventListener("install", (event) => event.waitUntil(installBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A page repeats its message until the reply is `true`. That keeps the worker
// running, and resumes a download that failed.
worker.addEventListener("message", (event) => {
  event.waitUntil(completeCache().then((isComplete) => event.source?.postMessage(isComplete)));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (pathname.startsWith(NETWORKS_PATH)) {
    const response = serveNetworks(request.method, pathname.slice(NETWORKS_PATH.length));
    event.respondWith(response.catch(() => Response.error()));
    return;
  }
  if (request.method !== "GET") return;
  const page = request.mode === "navigate" && findPage(request.url);
  if (FILES.includes(pathname) || pathname.startsWith("/assets/")) {
    event.respondWith(serveFile(pathname, event));
  } else if (page) {
    event.respondWith(servePage(page, request));
    event.waitUntil(cacheFile(page.files[0]).catch(() => {}));
    event.waitUntil(deleteOlderBuilds(event.resultingClientId));
  }
});
