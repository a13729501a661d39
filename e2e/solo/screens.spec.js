import { playLine, status, tap } from "../support/board.js";
import { CROWDED, linkTo, longGame } from "../support/games.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { giveUp, passAndPlay, playComputer, savedGame, seed, won } from "../support/solo.js";
import { button, link, test } from "../support/test.js";

const CASUAL_GAME =
  "g3-h4 f6-e5 h4-g5 b6-a5 e3-f4 g7-f6 c3-d4 f6xh4 d4xf6 e7xg5xe3 b2-c3 h6-g5 d2xf4xh6 d6-c5 f2-g3 a5-b4 c3xa5 h4xf2 e1xg3 d8-e7 h6-g7 a7-b6";

test.use({ viewport: { width: 320, height: 568 }, reducedMotion: "reduce" });
test.beforeEach(({ page }) => {
  test.slow();
  return installPseudoLocale(page);
});

async function tour(page, stops) {
  for (const [name, [path, text]] of Object.entries(stops)) {
    await page.goto(path);
    await inspect(page, name, page.getByRole("main").getByText(text).first());
  }
}

test("a first visitor's pages fit every device, and axe finds nothing", ({ page }) =>
  tour(page, {
    home: ["/", "Pass and play"],
    "set-up": ["/computer", "Start game"],
    "set-up-position": ["/pass-and-play?fen=W:Wa1:Bh8", "set-up position"],
    settings: ["/settings", "Slow draw"],
    "no-records": ["/records", "No results yet"],
    learn: ["/learn", "Take a step"],
    lesson: ["/learn/jump", "Start again"],
    rules: ["/rules", "Which jump"],
    endgame: ["/learn/three-flying-kings", "Start again"],
    "no-studies": ["/studies", "No studies yet"],
    "run-start": ["/puzzles/run", "Start the clock"],
    puzzles: ["/puzzles", "None yet"],
    puzzle: ["/puzzles/english/300", "Next puzzle"],
    "share-page": ["/share?moves=c3-d4+f6-e5&end=red-gave-up", "Save GIF"],
    "shared-game": ["/shared?rules=english&cream=Ada&end=red-gave-up&m=kovr1ov", "gave up"],
    "no-missed-wins": ["/puzzles/missed", "Nothing to put right"],
    "not-found": ["/nowhere", "no page"],
    "faulty-link": ["/analysis?moves=c3-c4", "cannot be opened"],
  }));

test("a regular's pages fit every device, and axe finds nothing", async ({ page }) => {
  const moves = longGame(150).join(" ");
  const lost = savedGame(2, { moves, outcome: { win: ["red", "gave-up"] } });
  await seed(page, [won(1), lost, savedGame(3)]);
  const bait = { rules: "classic", fen: "W:Wa1,b2,c3,e1,g3:Bb8,c7,d4,d6,h8" };
  await tour(page, {
    "carry-on": ["/", "Carry on"],
    records: ["/records", "Past games"],
    replay: ["/replay/2", "The first position"],
    "review-summary": [linkTo("/review", { moves: CASUAL_GAME }), "What decided it"],
    review: [linkTo("/review", { ...bait, moves: "c3xe5 d6xf4xh2", ply: 1 }), "Show why"],
    position: [linkTo("/position", { fen: CROWDED }), "To move"],
    analysis: [linkTo("/analysis", { moves, ply: 100 }), /^\W?(Even|\w+\W+\+\W?\d)/],
  });
  await button(page, "More").click();
  await inspect(page, "analysis-menu", button(page, "Turn the board"));
  await button(page, "Share or export").click();
  await inspect(page, "share", button(page, "Save as a PDN file"));

  await tour(page, { pdn: ["/pdn", "Read text"] });
  const game = '[White "Ada"]\n[Black "Bayo"]\n[GameType "21"]\n1. 11-15 1-0\n';
  await page.getByLabel("Paste PDN").fill(`${game}${game.replace("15", "19")}`);
  await button(page, "Read text").click();
  await inspect(page, "pdn-read", page.getByRole("link", { name: /Ada/ }));
});

test("a student's pages fit every device, and axe finds nothing", async ({ page }) => {
  await page.goto("/puzzles/run?rules=street");
  await button(page, "Start the clock").click();
  await inspect(page, "run", page.getByRole("timer"));

  const lines = [
    "11-15 23-19 2. 8-11 1-0",
    "11-15 23-19 2. 8-11 1/2-1/2",
    "11-15 23-19 2. 9-14 0-1",
  ];
  const games = lines.map((line) => `[White "Ada"]\n[Black "Bayo"]\n[GameType "21"]\n1. ${line}\n`);
  await page.goto("/pdn");
  await page.getByLabel("Paste PDN").fill(games.join(""));
  await button(page, "Read text").click();
  await link(page, "Explore its openings").click();
  await playLine(page, "11-15 23-19");
  await inspect(page, "explorer", page.getByRole("button", { name: "8-11" }));
  await button(page, "Edit").click();
  await button(page, "Interesting move").click();
  await page.getByLabel("Name of the study").fill("Yaba Open");
  await inspect(page, "move-editor", button(page, "Delete from here"));
  await tour(page, { studies: ["/studies", "Yaba Open"] });
});

test("a game's screens fit every device, and axe finds nothing", async ({ page }) => {
  await playComputer(page);
  await playLine(page, "c3-d4");
  await status(page).getByText("Your move").waitFor();
  await button(page, "Hint").click();
  await inspect(page, "game", status(page).getByText("Hint:"));
  for (const name of ["Rules", "Settings", "Give up"]) {
    await button(page, name).click();
    await inspect(page, `game-${name.toLowerCase().replace(" ", "-")}`, page.getByRole("dialog"));
    await button(page, "Close").click();
  }
  await giveUp(page);
  await inspect(page, "result", link(page, "Review"));

  await passAndPlay(page, { fen: CROWDED });
  await tap(page, "a5", "d2", "a1");
  await inspect(page, "mid-jump", button(page, "Cancel move"));
  await button(page, "Cancel move").click();
  await tap(page, "a5", "b4");
  await inspect(page, "which-way", page.getByRole("dialog"));
});

test("what goes wrong is said on a screen that fits", async ({ page }) => {
  await page.route("**/*.worker.js", (route) => route.abort());
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await playComputer(page);
  await playLine(page, "c3-d4");
  await inspect(page, "no-engine", page.getByText("Fetching the computer"));
});
