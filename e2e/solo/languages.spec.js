import { tap } from "../support/board.js";
import { linkTo, longGame } from "../support/games.js";
import { loadMessages } from "../support/languages.js";
import { startReleases } from "../support/releases.js";
import { inspectFit } from "../support/screens.js";
import { savedGame, won } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

const [french, russian] = ["fr", "ru"].map(loadMessages);

/** A list that fills with the tag of each language that `page` downloads. */
function collectDownloads(page) {
  const tags = [];
  page.on("request", (request) => tags.push(...(request.url().match(/(?<=language-)\w+/) ?? [])));
  return tags;
}

test.describe("in a Russian browser", () => {
  test.use({ locale: "ru-RU" });

  test("only Russian is downloaded, for screen readers, plurals and dates too @main", async ({
    page,
  }) => {
    const downloads = collectDownloads(page);
    await page.goto("/");
    await button(page, russian("home-play-now")).click();
    await expect(page.getByRole("button", { name: /^c3, белая/ })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "ru");
    await page.locator(".movable").first().waitFor();
    await tap(page, "c3", "d4");
    await expect(page.locator(".moves li")).toHaveCount(2);
    await page.goto("/records");
    await expect(page.locator(".rows a").first()).toContainText(/\d{4}\sг\..* 2 (полу)?хода$/);
    expect(new Set(downloads)).toEqual(new Set(["ru"]));
  });

  test("the app starts in English if the language cannot be downloaded", async ({ page }) => {
    await page.route("**/*.language-*", (route) => route.abort());
    await page.goto("/computer");
    await expect(button(page, "Start game")).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("Settings switches every tab, and changes nothing if the download fails", async ({
  page,
  context,
}) => {
  const downloads = collectDownloads(page);
  const otherTab = await context.newPage();
  await otherTab.goto("/computer");
  await page.goto("/settings");
  await expect(page.getByLabel("Language")).toBeVisible();
  expect(downloads).toEqual([]);

  await page.route("**/*.language-*", (route) => route.abort());
  await page.getByLabel("Language").selectOption("Français");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await expect(page.getByLabel("Language")).toHaveValue("");
  await page.unrouteAll();

  await page.getByLabel("Language").selectOption("Français");
  await expect(page.getByLabel(french("settings-language"))).toHaveValue("fr");
  await expect(button(otherTab, french("button-start-game"))).toBeVisible();
  await page.getByLabel(french("settings-language")).selectOption("");
  await expect(button(otherTab, "Start game")).toBeVisible();
});

test("a language works offline after one visit, and after an update", async ({
  browser,
  server,
}) => {
  const host = await startReleases(server.url);
  const page = await browser.newPage({ baseURL: host.url, locale: "fr", serviceWorkers: "allow" });
  host.hasHttpCache = true;
  await page.goto("/");
  await expect(page.getByText(french("offline-ready"))).toBeVisible({ timeout: 60_000 });
  host.release = 2;
  await page.evaluate(async () => {
    const { promise, resolve } = Promise.withResolvers();
    navigator.serviceWorker.addEventListener("controllerchange", resolve);
    await (await navigator.serviceWorker.ready).update();
    await promise;
  });
  host.reachable = false;
  await page.goto("/records");
  await expect(page.locator("html")).toHaveAttribute("data-release", "2");
  await expect(link(page, french("home-play-computer"))).toBeVisible();
  await page.close();
  host.stop();
});

for (const tag of ["fr", "pcm", "pt", "ru"]) {
  test.describe(`in ${tag}`, () => {
    test.use({ locale: tag, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });

    test("the screens fit every device", async ({ page }) => {
      test.slow();
      const getMessage = loadMessages(tag);
      const series = { names: ["Ada", "Bola"], clock_minutes: 3, remaining_ms: [90_000, 90_000] };
      const games = [won(1), savedGame(2), savedGame(3, { computer: null, series })];
      games.push({ ...won(4), computer: null, series: { names: ["Ж".repeat(20), "Bola"] } });
      games.push(savedGame(5, { moves: "" }));
      await page.goto("/");
      await inspectFit(page, `${tag}-home`, page.locator(".home:not(.first)"));
      await page.evaluate((games) => {
        for (const data of games) {
          localStorage.setItem(`crowncap.game.${data.id}`, JSON.stringify({ crowncap: 2, data }));
        }
      }, games);
      const bait = { rules: "classic", fen: "W:Wa1,b2,c3,e1,g3:Bb8,c7,d4,d6,h8" };
      const stops = {
        "carry-on": ["/", ".carry-on"],
        "set-up": ["/computer", ".opponents"],
        "pass-and-play": ["/pass-and-play", ".names"],
        result: ["/game/1", ".quote"],
        game: ["/game/2", ".action"],
        banter: ["/game/5", ".bubble"],
        clock: ["/game/3", ".action"],
        settings: ["/settings", ".designs"],
        records: ["/records", ".figures"],
        replay: ["/replay/1", ".action"],
        learn: ["/learn", ".picture-tile"],
        lesson: ["/learn/jump", ".board"],
        rules: ["/rules", "table"],
        puzzles: ["/puzzles", ".modes"],
        puzzle: ["/puzzles/english/300", ".board"],
        share: ["/share?moves=c3-d4+f6-e5&end=red-gave-up", ".share-picture img"],
        position: ["/position", ".board"],
        pdn: ["/pdn", "textarea"],
        analysis: [linkTo("/analysis", { moves: longGame(20).join(" "), ply: 9 }), ".action"],
      };
      for (const [name, [path, selector]] of Object.entries(stops)) {
        await page.goto(path);
        await inspectFit(page, `${tag}-${name}`, page.locator(selector).first());
      }
      await page.goto(linkTo("/review", { ...bait, moves: "c3xe5 d6xf4xh2", ply: 1 }));
      await inspectFit(page, `${tag}-review`, button(page, getMessage("review-show-why")));
    });
  });
}
