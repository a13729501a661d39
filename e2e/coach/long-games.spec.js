import { moves, status } from "../support/board.js";
import { linkTo, longGame } from "../support/games.js";
import { savedGame, seed } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

test("a long game's list holds a part of it, and pages both ways", async ({ page }) => {
  const routes = longGame(5000);
  await seed(page, [savedGame(1, { moves: routes.join(" "), computer: null })]);
  await link(page, "Carry on").click();
  await expect(moves(page).last()).toHaveText(routes.at(-1));
  await expect(moves(page)).toHaveCount(101);
  await button(page, "Earlier moves").click();
  await expect(moves(page).nth(1)).toHaveText(routes.at(-151));

  await page.goto("/replay/1");
  await expect(moves(page)).toHaveCount(101);
  await button(page, "Later moves").press("Enter");
  await expect(moves(page)).toHaveCount(151);
  await expect(button(page, "Later moves")).toBeFocused();
  await page.locator("[data-ply='140'] button").click();
  await expect(status(page)).toHaveText("Turn 140 of 5000");
  await expect(page.locator(".moves [aria-current]")).toHaveText(routes[139]);
  await button(page, "Start").click();
  await expect(page.locator("[data-ply='1']")).toBeInViewport();
});

test("a link of the greatest length that is allowed opens", async ({ page }) => {
  const address = linkTo("/analysis", { moves: longGame(5000).join(" "), ply: 5000, more: "" });
  await page.goto(address.padEnd("/analysis".length + 64_000, "x"));
  await expect(page.locator(".moves [aria-current]")).toHaveAttribute("data-ply", "5000");
});

test("a review sends the engine no more of a game than its draws depend on", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.sent = [];
    Worker.prototype.postMessage = function (job) {
      window.sent.push(JSON.parse(job).game.moves.split(" ").length);
      post.call(this, job);
    };
  });
  await page.goto(linkTo("/review", { moves: longGame(200).join(" ") }));
  await expect(page.getByText("Accuracy")).toBeVisible({ timeout: 60_000 });
  const sent = await page.evaluate(() => window.sent);
  expect(sent).toHaveLength(200);
  expect(Math.max(...sent)).toBeLessThanOrEqual(80);
  await expect(page.locator(".panel .rows button")).toHaveCount(3);
});
