import { defineConfig } from "@playwright/test";
import { firefox, phone, shellLaunchOptions } from "./support/browsers.js";

export default defineConfig({
  testMatch: "**/*.spec.js",
  fullyParallel: true,
  workers: 3,
  forbidOnly: true,
  retries: process.env.CI ? 1 : 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { ...phone, actionTimeout: 20_000, serviceWorkers: "block" },
  projects: [
    { name: "chromium", use: { launchOptions: shellLaunchOptions } },
    { name: "firefox", use: firefox, grep: /@main/ },
  ],
});
