// A real Chromium with a profile on disk, which a test can kill as a flat battery would.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions, phone } from "./browsers.js";
import { expect } from "./test.js";

/** Starts Chromium as the leader of a new process group, so that one signal reaches all of it. */
async function startBrowser(profileDirectory) {
  const portFile = join(profileDirectory, "DevToolsActivePort");
  rmSync(portFile, { force: true });
  const child = spawn(
    launchOptions.executablePath,
    [
      "--headless",
      "--no-sandbox",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-dev-shm-usage",
      "--password-store=basic",
      "--remote-debugging-port=0",
      `--user-data-dir=${profileDirectory}`,
      "about:blank",
    ],
    { detached: true, stdio: "ignore" },
  );
  const exited = once(child, "exit");
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
  };
  try {
    const readPort = () => existsSync(portFile) && readFileSync(portFile, "utf8").match(/^\d+\n/);
    await expect.poll(readPort, { timeout: 60_000 }).toBeTruthy();
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${readPort()[0].trim()}`);
    return { context: browser.contexts()[0], kill };
  } catch (error) {
    await kill();
    throw error;
  }
}

async function openPage(context, baseURL) {
  const page = await context.newPage();
  await page.setViewportSize(phone.viewport);
  // A context that Playwright did not create has no `baseURL` and no `hasTouch`.
  const goto = page.goto.bind(page);
  page.goto = (address, options) => goto(new URL(address, baseURL).href, options);
  page.touchscreen.tap = (x, y) => page.mouse.click(x, y);
  return page;
}

/**
 * Returns `{ page, killAndReopen(), close() }`. `killAndReopen` sends SIGKILL to every process of
 * this browser, starts another on the same profile, and replaces `page` with a blank one.
 */
export async function launchPersistent(testInfo, baseURL) {
  const profileDirectory = testInfo.outputPath(`profile-${crypto.randomUUID()}`);
  let browser;
  const device = {
    async killAndReopen() {
      await browser?.kill();
      browser = await startBrowser(profileDirectory);
      device.page = await openPage(browser.context, baseURL);
      return device.page;
    },
    close: () => browser.kill(),
  };
  await device.killAndReopen();
  return device;
}
