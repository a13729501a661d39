import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

/** Playwright's `test`, against a real server. A panic or any other page error fails the test. */
export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context }, use) => {
    const errors = collectErrors(context);
    await use(context);
    expect(errors).toEqual([]);
  },
});

/** A list that fills with the context's uncaught errors, panics and policy violations. */
export function collectErrors(context) {
  const errors = [];
  context.on("weberror", (error) => {
    // Firefox reports a socket that fails to connect as if the page had thrown it.
    if (!error.error().message.includes(" ws://")) errors.push(error.error().message);
  });
  context.on("console", (message) => {
    if (/panicked|Content Security Policy/.test(message.text())) errors.push(message.text());
  });
  return errors;
}

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect.soft(found, page.url()).toEqual([]);
}
