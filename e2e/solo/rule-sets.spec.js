// The 10×10 boards, house rules, set-up and lessons.

import { moves, playLine, square, status } from "../support/board.js";
import { installPseudoLocale } from "../support/pseudo-locale.js";
import { inspect } from "../support/screens.js";
import { passAndPlay, playComputer } from "../support/solo.js";
import { button, expect, link, test } from "../support/test.js";

const radio = (page, name) => page.getByRole("radio", { name: new RegExp(`^${name}`) });

for (const [rules, firstColumn] of [
  ["street", 0],
  ["international", 1],
]) {
  test(`the ${rules} board fits a phone, and is played by keyboard @main`, async ({ page }) => {
    await passAndPlay(page, { rules });
    await expect(page.locator(".cap:not(.gone)")).toHaveCount(40);
    const board = await page.getByRole("group", { name: "Board" }).boundingBox();
    const corner = await button(page, "1, red man").boundingBox();
    expect(corner.width).toBeGreaterThanOrEqual(33);
    expect([corner.x - board.x, corner.y - board.y]).toEqual([firstColumn * corner.width, 0]);
    const getSize = () => ["Width", "Height"].map((it) => document.documentElement[`scroll${it}`]);
    expect(await page.evaluate(getSize)).toEqual([360, 640]);

    await page.locator(".square[tabindex='0']").focus();
    for (const key of ["End", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    await expect(moves(page)).toHaveText(["35-30"]);
    await expect(page.locator("[aria-live]")).toHaveText("Cream: 35 to 30");
  });
}

test("a dragged cap shows above the finger", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await passAndPlay(page, { rules: "street" });
  await square(page, "32").click({ trial: true });
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  const devtools = await page.context().newCDPSession(page);
  let finger;
  for (const [type, name] of [
    ["touchStart", "32"],
    ["touchMove", "27"],
  ]) {
    const { x, y, width } = await square(page, name).boundingBox();
    finger = { x: x + width / 2, y: y + width / 2 };
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: [finger] });
  }
  await expect(square(page, "27")).toHaveClass(/aimed/);
  const cap = await page.locator(".cap.dragged > span").boundingBox();
  expect(cap.y + cap.height).toBeLessThan(finger.y - 10);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(moves(page)).toHaveText(["32-27"]);
});

test("house rules are played, shown in the game and remembered", async ({ page }) => {
  await installPseudoLocale(page);
  await page.goto("/pass-and-play");
  await radio(page, "Naija Street").check();
  await button(page, "House rules").click();
  await radio(page, "Jump if you like").check();
  await inspect(page, "house-rules", button(page, "Done"));
  await button(page, "Done").click();
  await radio(page, "Classic Checkers").check();
  await page.reload();
  await radio(page, "Naija Street").check();
  await expect(radio(page, "Naija Street")).toHaveAccessibleName(/Jump if you like/);
  await button(page, "Start game").click();
  await playLine(page, "32-27 17-22 35-30");
  await expect(moves(page)).toHaveCount(3);
  await inspect(page, "game-street", status(page));
  await button(page, "Rules").click();
  await inspect(page, "game-street-rules", page.getByText("Different from Naija Street"));
});

test("a link's position and practice in pass and play leave Play now as it was", async ({
  page,
}) => {
  await page.goto("/pass-and-play");
  await page.getByLabel(/^Practice/).check();
  await playComputer(page, { rules: "pool", fen: "B:W21,22:B9,10", choices: ["Easy", "Practice"] });
  await button(page, "Give up").click();
  await button(page, "Yes, give up").click();
  await link(page, "Home").click();
  await expect(button(page, "Play now")).toHaveAccessibleDescription("Naija Draughts · Normal");
});

test("an endgame count is counted down, and named in the result", async ({ page }) => {
  await passAndPlay(page, { rules: "russian", fen: "W:WKc1:BKb8" });
  await expect(status(page)).toContainText("Draw in 5 moves if the lone king holds out");
  await playLine(page, "c1-d2 b8-a7 d2-e1 a7-b8 e1-h4 b8-a7 h4-g5 a7-b8 g5-h6");
  await expect(status(page)).toContainText("Draw in 1 move if");
  await playLine(page, "b8-a7");
  await expect(page.getByRole("dialog", { name: "Draw" })).toContainText(
    "5 moves each with a lone king against one or two caps",
  );
});

test("the lessons follow the rules that the reader picks", async ({ page }) => {
  await installPseudoLocale(page);
  await page.goto("/learn");
  await expect(link(page, "Jump if you like")).toBeVisible();
  await button(page, "Change").click();
  await radio(page, "Naija Street").check();
  await button(page, "House rules").click();
  await radio(page, "A new king jumps on").check();
  await button(page.getByRole("dialog", { name: "House rules" }), "Done").click();
  await inspect(page, "learn-rules", radio(page, "Naija Street"));
  await button(page, "Done").click();
  await expect(link(page, "Jump if you like")).toHaveCount(0);
  await link(page, "A new king jumps on").click();
  await inspect(page, "lesson-street", square(page, "50"));
  await playLine(page, "13x4x15");
  await expect(status(page)).toContainText("Two caps and a crown");
  await link(page, "Back").click();
  await expect(page).toHaveURL("/learn?rules=street.crown-jumps");
});
