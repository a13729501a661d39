import { execFileSync } from "node:child_process";
import { begin, enter, field, PASSWORD, result, test } from "../support/online.js";
import { binary } from "../support/server.js";
import { button, expect, expectAccessible, link } from "../support/test.js";

const problem = (page, text) => expect(page.getByRole("alert").getByText(text)).toBeVisible();

test("an account is made, left, recovered with its code and deleted @main", async ({ visit }) => {
  const page = await visit("Mama Put");
  await page.goto("/");
  await link(page, "Play online").click();
  await expect(field(page, "Password")).toHaveAttribute("autocomplete", "new-password");
  await enter(page, "Create account", { password: "password123" });
  await problem(page, "too common");
  await enter(page, "Create account");
  const code = await field(page, "Recovery code").textContent();
  await button(page, "Continue").click();

  await link(page, "Account: Mama Put").click();
  await button(page, "Sign out").click();
  await expect(field(page, "Password")).toHaveAttribute("autocomplete", "current-password");
  await enter(page, "Create account", { name: "Marna put" });
  await problem(page, "looks too much like");
  await enter(page, "Sign in", { password: "a wild guess" });
  await problem(page, "Wrong username or password");

  await button(page, "Forgot your password?").click();
  await field(page, "Username").fill(" mama  PUT ");
  await field(page, "Recovery code").fill(code.toLowerCase());
  await field(page, "New password").fill("zobo at noon");
  await page.keyboard.press("Enter");
  await button(page, "Continue").click();

  await link(page, "Account: Mama Put").click();
  await button(page, "Delete account").click();
  await field(page, "Current password").fill("zobo at noon");
  await button(page, "Yes, delete it").click();
  await enter(page, "Sign in", { password: "zobo at noon" });
  await problem(page, "Wrong username or password");
});

test("a new password puts every other browser out at once", async ({ player, visit }) => {
  const [phone, laptop] = [await player("Ada"), await visit("Ada")];
  await laptop.goto("/online/account");
  await enter(laptop, "Sign in");
  await button(laptop, "Change password").click();
  await field(laptop, "Current password").fill(PASSWORD);
  await field(laptop, "New password").fill("zobo at noon");
  await button(laptop, "Save new password").click();
  await expect(field(laptop, "Recovery code")).toHaveText(/^\w{4}(-\w{4}){3}$/);
  await button(laptop, "Continue").click();
  await expect(laptop.getByText("Password changed")).toBeVisible();
  await expect(button(phone, "Sign in")).toBeVisible();
});

test("a banned player is told so, in mid-game and on signing in", async ({ player, host }) => {
  const operate = (command) => execFileSync(binary, [command, "ada", "--database", host.database]);
  const [ada, bola] = [await player("Ada"), await player("Bola")];
  await begin(ada, bola);
  operate("ban");
  await problem(ada, "has been banned from online play");
  await expectAccessible(ada);
  await expect(result(bola, "You win")).toBeVisible();
  await ada.goto("/online");
  await enter(ada, "Sign in");
  await problem(ada, "has been banned from online play");

  operate("unban");
  await link(ada, "Play offline").click();
  await link(ada, "Play online").click();
  await enter(ada, "Sign in");
  await expect(button(ada, "Quick match")).toBeVisible();
});
