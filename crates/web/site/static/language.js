// Selects the page's language. The build puts LANGUAGE_FILES and SHELL_TEXTS above it.

/** The stored choice, or else the first of the browser's languages that the app has. */
function selectLanguage() {
  const tags = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  try {
    tags.unshift(JSON.parse(localStorage["crowncap.language"]).data);
  } catch {
    // No choice is stored, or storage is blocked.
  }
  return tags.find((tag) => Object.hasOwn(SHELL_TEXTS, tag)) ?? "en";
}

const language = selectLanguage();

/**
 * Replaces the shell's English in the text and the labels under `node`.
 * @param {Node} node
 */
function translateShell(node) {
  const translation = SHELL_TEXTS[language][SHELL_TEXTS.en.indexOf(node.nodeValue?.trim() ?? "")];
  if (translation && node.nodeValue) {
    node.nodeValue = node.nodeValue.replace(node.nodeValue.trim(), () => translation);
  }
  const attributes = node instanceof Element ? node.attributes : [];
  for (const child of [...node.childNodes, ...attributes]) translateShell(child);
}

/** Resolves once the app may start. If the language's table cannot be had, it starts in English. */
// biome-ignore lint/correctness/noUnusedVariables: page.js calls it.
async function loadLanguage() {
  globalThis.crowncapLanguageFiles = LANGUAGE_FILES;
  // A bundle that is embedded in a mounted page takes that page's language.
  const splash = document.getElementById("splash");
  if (!splash) return;
  // The choice may change in another tab, or while this page is in the back-forward cache.
  for (const type of ["storage", "pageshow"]) {
    addEventListener(type, () => selectLanguage() === language || location.reload());
  }
  if (language === "en") return;
  document.documentElement.lang = language;
  translateShell(splash);
  const manifestLink = document.querySelector("link[rel=manifest]");
  manifestLink?.setAttribute("href", `/locales/${language}.webmanifest`);
  const table = await fetch(LANGUAGE_FILES[language])
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => {});
  if (table) globalThis.crowncapLocale = [language, table];
  else document.documentElement.lang = "en";
}
