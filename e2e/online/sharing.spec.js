import { readFileSync } from "node:fs";
import { moves, playLine, status } from "../support/board.js";
import { begin, field, giveUp, result, test } from "../support/online.js";
import { giveUp as giveUpSolo, passAndPlay } from "../support/solo.js";
import { button, expect, link } from "../support/test.js";

const getPicture = (page) => page.locator(".share-picture img");

/** Headless Chromium has no Web Share, so this records what a phone's dialog would receive. */
const installWebShare = (page) =>
  page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ text, files }) => {
      const { width, height } = await createImageBitmap(files[0]);
      window.sharedPost = { text, type: files[0].type, width, height };
    };
  });

/** Sends the open post, checks its picture, and returns its text and its link. */
async function sendPost(page) {
  await page.evaluate(() => delete window.sharedPost);
  await button(page, "Send").click();
  const { text, ...file } = await (await page.waitForFunction(() => window.sharedPost)).jsonValue();
  expect(file).toEqual({ type: "image/jpeg", width: 1080, height: 1350 });
  return { text, url: text.split(" ").at(-1) };
}

async function downloadFile(page, buttonName) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, buttonName).click(),
  ]);
  return readFileSync(await download.path());
}

test("an online result is shared as a picture, a GIF and a replay", async ({ player, visit }) => {
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await installWebShare(ada);
  await ada.reload();
  await begin(ada, bola);
  await giveUp(bola);
  await button(result(ada, "You win"), "Share").click();
  await expect(getPicture(ada)).toHaveAccessibleName("Ada wins. Bola gave up.");
  const { text, url } = await sendPost(ada);
  expect(text).toContain("Ada v Bola. Ada wins!");
  expect((await downloadFile(ada, "Save GIF")).toString("latin1", 0, 6)).toBe("GIF89a");
  await ada.keyboard.press("Escape");
  await expect(button(ada, "Rematch")).toBeVisible();
  await button(ada, "Close").click();
  await button(ada, "Share").click();
  expect((await sendPost(ada)).text).toContain("Ada is the boss");

  const stranger = await visit("Chidi");
  await stranger.goto(url);
  await expect(status(stranger)).toHaveText("Ada wins. Bola gave up.");
  await expect(stranger.locator(".seat p b")).toHaveText(["Bola", "Ada"]);
  await expect(moves(stranger)).toHaveCount(2);
  await button(stranger, "Previous").click();
  await button(stranger, "Review").click();
  await stranger.waitForURL(/\/review\?/);
  await stranger.goBack();
  await expect(status(stranger)).toContainText("1 of 2");
});

test("with no Web Share and no connection, a result still has its picture and link @main", async ({
  visit,
}) => {
  const page = await visit("Ada");
  await passAndPlay(page);
  await playLine(page, "c3-d4 f6-e5");
  await giveUpSolo(page);
  await link(page, "Share").click();
  await expect(getPicture(page)).toHaveAccessibleName("Red wins. Cream gave up.");
  await page.context().setOffline(true);
  await field(page, "Red’s name").fill("<b>Ọlá</b>");
  await expect(getPicture(page)).toHaveAccessibleName("<b>Ọlá</b> wins. Cream gave up.");
  await expect(button(page, "Send")).toHaveCount(0);
  await button(page, "Save GIF").click();
  await expect(page.getByText("A GIF needs a connection.")).toBeVisible();
  expect((await downloadFile(page, "Save picture")).toString("hex", 0, 3)).toBe("ffd8ff");

  const message = new URL(await link(page, "WhatsApp").getAttribute("href")).searchParams;
  await page.context().setOffline(false);
  await page.goto(message.get("text").split(" ").at(-1));
  await expect(status(page)).toHaveText("<b>Ọlá</b> wins. Cream gave up.");
});

test("a puzzle's picture is the same after a hint, and the daily link outlasts the day", async ({
  visit,
}) => {
  const page = await visit("Ada");
  await installWebShare(page);
  await page.goto("/puzzles/daily");
  await button(page, "Share").click();
  const expectedPicture = await getPicture(page).getAttribute("src");
  await page.keyboard.press("Escape");
  await button(page, "Hint").click();
  await button(page, "Share").click();
  expect((await getPicture(page).getAttribute("src")) === expectedPicture).toBe(true);
  expect((await sendPost(page)).text).toMatch(/^Daily puzzle\. \D+ http\S+\/puzzles\/\w+\/\d+$/);
});
