// Appended to the `solo` bundle's bootstrap.

/** As in base.css, which reveals the splash's advice after this long. */
const SLOW_LOAD_MS = 12_000;

// The `lobby` bundle draws Home's list of slow games and its next tournament.
addEventListener("crowncap-home", () => import("{{lobby.js}}").catch(() => {}));

/** Whether storage holds nothing that would change Home, such as a game to carry on. */
function isFirstVisit() {
  try {
    return !Object.keys(localStorage).some((key) => /^crowncap\.(?!language)/.test(key));
  } catch {
    return true;
  }
}

/** The links and buttons of the first Home in the document. */
function listControls() {
  const controls = document.querySelector(".home")?.querySelectorAll("a, button") ?? [];
  return /** @type {HTMLElement[]} */ ([...controls]);
}

/**
 * Shows home.html until the app replaces `splash`. A tap that needs the app is repeated then.
 * @param {HTMLElement} splash
 */
function showFirstHome(splash) {
  const template = /** @type {HTMLTemplateElement} */ (document.getElementById("first-home"));
  const home = /** @type {HTMLElement} */ (template.content.firstElementChild);
  if (language !== "en") translateShell(home);
  document.body.append(home);
  document.body.classList.add("has-arrived");
  splash.className = "covered";

  const selectors = [".primary", '[href="/computer"]', '[href="/pass-and-play"]'];
  /** @type {string | undefined} */
  let tappedSelector;
  for (const selector of selectors) {
    home.querySelector(selector)?.addEventListener("click", (event) => {
      event.preventDefault();
      tappedSelector = selector;
      for (const other of selectors) {
        home.querySelector(other)?.classList.toggle("waiting", other === selector);
      }
    });
  }
  new MutationObserver((_, observer) => {
    if (splash.isConnected) return;
    observer.disconnect();
    const focusIndex = listControls().findIndex((control) => control.matches(":focus"));
    home.remove();
    listControls()[focusIndex]?.focus();
    listControls()
      .find((control) => tappedSelector && control.matches(tappedSelector))
      ?.click();
  }).observe(document.body, { childList: true });
  setTimeout(() => {
    if (!home.isConnected) return;
    home.remove();
    splash.className = "slow";
  }, SLOW_LOAD_MS);
}

const splash = document.getElementById("splash");
const hasWasmArrived = performance.getEntriesByName(`${origin}{{solo.wasm}}`).length > 0;
if (splash && location.pathname === "/" && !hasWasmArrived && isFirstVisit()) showFirstHome(splash);
