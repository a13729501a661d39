import { moves, status } from "../support/board.js";
import { begin, enter, field, move, PASSWORD, test } from "../support/online.js";
import { button, expect, link } from "../support/test.js";

/** Delivers the next request for `path`, and drops the response with its cookies. */
async function dropNextResponse(page, path) {
  const deliverAndAbort = async (route) => {
    const request = route.request();
    const options = { method: "POST", headers: await request.allHeaders() };
    expect((await fetch(request.url(), { ...options, body: request.postData() })).ok).toBe(true);
    await route.abort();
  };
  await page.route(`**/api/${path}?*`, deliverAndAbort, { times: 1 });
}

async function recoverAccount(page, code, password) {
  await button(page, "Forgot your password?").click();
  await field(page, "Username").fill(page.name);
  await field(page, "Recovery code").fill(code);
  await field(page, "New password").fill(password);
  await button(page, "Set new password").click();
}

async function readRecoveryCode(page) {
  await expect(page.getByText("keep this code safe")).toBeVisible();
  return field(page, "Recovery code").textContent();
}

async function signOut(page) {
  await page.getByRole("link", { name: /^Account: / }).click();
  await button(page, "Sign out").click();
  await expect(button(page, "Sign in")).toBeVisible();
}

test("no secret moves to another field when the form changes @main", async ({ visit }) => {
  const page = await visit("Ada");
  const readValues = () => page.locator("input").evaluateAll((all) => all.map((it) => it.value));
  await page.goto("/online");
  await field(page, "Username").fill("Ada");
  await field(page, "Password").fill(PASSWORD);
  await button(page, "Forgot your password?").click();
  await field(page, "New password").fill("zobo at noon");
  expect(await readValues()).toEqual(["Ada", "", "zobo at noon"]);
  await expect(page.locator("input[autocorrect=off]")).toHaveCount(3);

  await field(page, "Recovery code").fill("ABCD");
  await button(page, "I remember it now").click();
  await expect(field(page, "Password")).toHaveAttribute("type", "password");
  expect(await readValues()).toEqual(["Ada", ""]);
});

test("sign-up and recovery survive a lost response, and the code survives a reload", async ({
  visit,
}) => {
  const page = await visit("Ada");
  await page.goto("/online");
  await dropNextResponse(page, "sign-up");
  await enter(page, "Create account");
  await expect(page.getByText("No connection")).toBeVisible();
  await button(page, "Create account").click();
  const firstCode = await readRecoveryCode(page);
  await page.reload();
  expect(await readRecoveryCode(page)).toBe(firstCode);
  await button(page, "Continue").click();
  await button(page, "Quick match").waitFor();
  await page.reload();
  await signOut(page);

  await dropNextResponse(page, "recover");
  await recoverAccount(page, firstCode, "zobo at noon");
  await expect(page.getByText("No connection")).toBeVisible();
  await button(page, "Set new password").click();
  const secondCode = await readRecoveryCode(page);
  expect(secondCode).not.toBe(firstCode);
  await button(page, "Continue").click();
  await signOut(page);

  await recoverAccount(page, secondCode, "garri at dawn");
  expect(await readRecoveryCode(page)).not.toBe(secondCode);
});

test("a tab notices that another tab has changed the account", async ({ player }) => {
  const stale = await player("Ada");
  const tab = Object.assign(await stale.context().newPage(), { name: "Bola" });
  await tab.goto("/online");
  await signOut(tab);
  await expect(stale.getByRole("alert").getByText("You have been signed out")).toBeVisible();
  await enter(tab, "Create account");
  await button(tab, "Continue").click();
  await expect(stale.getByText("now signed in as Bola")).toBeVisible();
  await button(stale, "Continue as Bola").click();
  await expect(link(stale, "Account: Bola")).toBeVisible();
});

test("a tab that missed the change of account does nothing under the new one", async ({
  player,
}) => {
  const page = await player("Ada");
  for (const list of ["who is the boss", "Nobody is waiting"]) await page.getByText(list).waitFor();
  const data = { username: "Bola", password: PASSWORD };
  await expect(await page.request.post("/api/sign-up", { data })).toBeOK();
  await button(page, "Private table").click();
  await expect(page.getByText("now signed in as Bola")).toBeVisible();
  expect(await (await page.request.get("/api/tables")).json()).toEqual([]);
});

test("a player who is signed out in mid-game is told, and signs back in to it", async ({
  player,
  visit,
}) => {
  const [first, second] = await begin(await player("Ada"), await player("Bola"));
  const data = { password: PASSWORD, new_password: "zobo at noon" };
  const laptop = await visit(first.name);
  await laptop.request.post("/api/sign-in", { data: { username: first.name, password: PASSWORD } });
  await expect(await laptop.request.post("/api/password", { data })).toBeOK();

  const alert = first.getByRole("alert").filter({ hasText: "You have been signed out" });
  await expect(alert).toContainText("does not wait for you");
  await expect(field(first, "Username")).toHaveValue(first.name);
  await enter(first, "Sign in", { password: "zobo at noon" });
  await expect(status(first)).toContainText("Your move");
  await move(first);
  await expect(moves(second)).toHaveCount(3);
});
