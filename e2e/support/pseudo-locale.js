// Finds display text that does not come from the catalogue.
//
// The pseudo-locale is English with U+200B round each run of words. Playwright's string matchers
// ignore that character, so a test runs unchanged unless it matches by regular expression.

/** What is not display text: the tests' own names, notation, FENs, dates, codes and addresses. */
const DATA = [
  /\b(Ada|Bayo|Bola|Oluwadamilola Bakare|Oluwadamilolaoluwase)\b/,
  /<b>Ọjà<\/b> & Sons/,
  /\b(Chidi|Dayo|Efe|Funke|Gbenga|Sunday Cup|Yaba Open)\b/,
  /\b[A-Z][a-z]{2}, [A-Z][a-z]{2} \d{1,2}, \d{1,2}:\d\d\s[AP]M GMT\S*/,
  /https?:\/\/\S+/,
  /\b[WB]:[WB]\S*/,
  /\b[a-h][1-8]([-x:][a-h][1-8])*/,
  /\b[A-Z][a-z]{2} \d{1,2}, \d{4}\b/,
  /\b[A-Z0-9]{4,5}(-[A-Z0-9]{4,5})*\b/,
];

/** Makes every later load of `page` use the pseudo-locale. */
export async function installPseudoLocale(page) {
  const response = await page.request.get("/locales/en-XA.txt");
  const locale = ["en-XA", await response.text()];
  await page.addInitScript((locale) => {
    // A first visitor's Home is not from the table, so this marks the visit as a later one.
    try {
      localStorage.setItem("crowncap.pseudo-locale", "");
    } catch {
      // A blank page or an image has no storage.
    }
    globalThis.crowncapLocale = locale;
  }, locale);
}

/** Runs in the page: its title, text nodes, textual attributes and generated content. */
function collectText() {
  const attributes = ["alt", "aria-description", "aria-label", "aria-valuetext", "placeholder"];
  const collect = (element) => [
    ...[...element.childNodes].filter((it) => it.nodeType === Node.TEXT_NODE).map((it) => it.data),
    ...[...attributes, "title"].map((name) => element.getAttribute(name) ?? ""),
    ...["::before", "::after"].map(
      (pseudo) => getComputedStyle(element, pseudo).content.match(/^"(.*)"/)?.[1] ?? "",
    ),
  ];
  const elements = [...document.querySelectorAll("body, body :not(textarea, [translate=no])")];
  return globalThis.crowncapLocale ? [document.title, ...elements.flatMap(collect)] : [];
}

/** The strings on `page` that hold an unmarked word. There are none without the pseudo-locale. */
export async function findLiteralText(page) {
  const patterns = [/\u200b[^\u200b]*\u200b/, ...DATA].map((it) => new RegExp(it, "g"));
  const hasLiteral = (text) =>
    /\p{L}{2}/u.test(patterns.reduce((rest, pattern) => rest.replace(pattern, " "), text));
  return [...new Set(await page.evaluate(collectText))].filter(hasLiteral);
}
