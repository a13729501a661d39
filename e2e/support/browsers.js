import { execFileSync } from "node:child_process";
import playwrightCore from "playwright-core/lib/coreBundle";

// Playwright opens every Firefox context with a command that Firefox 157 and earlier reject. No
// test in Firefox emulates a colour scheme, so the command is replaced by one with no effect.
const transport = playwrightCore.server.WebSocketTransport.prototype;
const { send } = transport;
transport.send = function (message) {
  const isUnsupported = message.method === "emulation.setMediaFeaturesOverride";
  send.call(this, isUnsupported ? { ...message, method: "session.status", params: {} } : message);
};

const onPath = (name) =>
  execFileSync("sh", ["-c", `command -v ${name} || true`])
    .toString()
    .trim();

/** How to launch the Chromium that $CHROMIUM names, or the one on the PATH. */
export const launchOptions = { executablePath: process.env.CHROMIUM ?? onPath("chromium") };

/** The same for Chromium's headless shell, which runs the tests in three fifths of the CPU time. */
export const shellLaunchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell"),
};

/** The same for an ordinary Firefox. Playwright reports no downloads from it. */
export const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr") },
};

/** The screen of a cheap Android phone. */
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
