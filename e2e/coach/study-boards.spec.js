import { moves, playLine, square, status, tap } from "../support/board.js";
import { linkTo } from "../support/games.js";
import { passAndPlay } from "../support/solo.js";
import { button, expect, expectAccessible, test } from "../support/test.js";

const measureSquare = async (page, name) => (await square(page, name).boundingBox()).width;

for (const [rules, landing] of [
  ["street.crown-stops", "34"],
  ["international", "32"],
]) {
  test(`${rules} is reviewed and analysed on a board as large as in play`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 640 });
    await passAndPlay(page, { rules });
    const expected = await measureSquare(page, "28");
    expect(expected).toBeGreaterThanOrEqual(33);

    await page.goto(linkTo("/review", { rules, fen: "W:W33,46,48,50:B1,3,19,23", moves: "33-28" }));
    await page.locator(".moment").click();
    await expect(page.locator(".verdict")).toContainText(/^(Mistake|Blunder)\. .* one cap/);
    await expect(button(page, "Try again")).toBeInViewport({ ratio: 1 });
    expect(await measureSquare(page, "28")).toBe(expected);
    await expectAccessible(page);

    await button(page, "Analyse").click();
    await expect(page.locator(".lines button")).toHaveCount(1);
    expect(await measureSquare(page, "28")).toBe(expected);
    await square(page, "23").press("Enter");
    await square(page, landing).press("Enter");
    await expect(moves(page)).toHaveText(["33-28", `23x${landing}`]);
    await page.reload();
    await expect(square(page, landing)).toHaveAccessibleName(`${landing}, red man`);
    expect(new URL(page.url()).searchParams.get("rules")).toBe(rules);
  });
}

test("the editor sets up 10x10 with house rules, and a refused tap disables nothing", async ({
  page,
}) => {
  await page.goto("/position");
  await page.getByLabel("Rules").selectOption("street");
  await tap(page, "28");
  await expect(status(page)).toContainText("at most 20");
  await expect(button(page, "Analyse")).toBeEnabled();
  await expect(button(page, "Play")).toBeEnabled();

  const field = page.getByLabel("FEN");
  await expect(field).toHaveAttribute("autocorrect", "off");
  await field.fill("W:W46:B51");
  await field.press("Enter");
  await expect(status(page)).toContainText("51 is off the board");
  await expect(button(page, "Analyse")).toBeDisabled();
  await field.fill("W:W32:BK5");
  await field.press("Enter");
  await button(page, "House rules").click();
  await page.getByRole("dialog").getByRole("radio", { checked: false }).first().check();
  await page.keyboard.press("Escape");
  await button(page, "Analyse").click();
  await playLine(page, "32-27");
  await expect(page).toHaveURL(/rules=street\.optional&/);
});
