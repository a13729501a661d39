// Web Push without a real push service: the rig's stands in for the browser's.

import { test as base, signUp } from "./online.js";
import { startRig } from "./rig.js";

/** Runs in the page: replaces the only calls that would reach the browser's own push service. */
function replacePushManager() {
  if (!globalThis.PushManager) return;
  const loadSubscription = async () => {
    const json = localStorage.getItem("test.subscription");
    const unsubscribe = async () => localStorage.removeItem("test.subscription");
    return json && { toJSON: () => JSON.parse(json), unsubscribe };
  };
  PushManager.prototype.getSubscription = loadSubscription;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem("test.subscription", await addPushDevice(applicationServerKey));
    return loadSubscription();
  };
}

/**
 * Adds `subscriber`, which makes a signed-in player whose browser can be notified. Its page has
 * `receivePush`, which waits for the device's next message and passes it to the service worker.
 */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it.
  rig: async ({}, use) => {
    const rig = startRig();
    await use(rig);
    await rig.stop();
  },
  flags: async ({ rig }, use) => use(["--push-service", await rig.ask("push")]),
  subscriber: ({ rig, visit }, use) =>
    use(async (/** @type {string} */ name) => {
      const page = await visit(name, { serviceWorkers: "allow", permissions: ["notifications"] });
      let endpoint = "";
      let messageCount = 0;
      await page.exposeFunction("addPushDevice", async (/** @type {string} */ serverKey) => {
        const json = await rig.ask(`push-device ${serverKey}`);
        ({ endpoint } = JSON.parse(json));
        return json;
      });
      await page.addInitScript(replacePushManager);
      const devtools = await page.context().newCDPSession(page);
      const origin = page.network.url;
      let registrationId = "";
      devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
        const own = registrations.find(({ scopeURL }) => scopeURL.startsWith(origin));
        registrationId = own?.registrationId ?? registrationId;
      });
      await devtools.send("ServiceWorker.enable");
      const deliverPush = (/** @type {string} */ data) =>
        devtools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data });
      const receivePush = async () => {
        const data = await rig.ask(`push-message ${endpoint} ${messageCount++}`);
        await deliverPush(data);
        return data;
      };
      return Object.assign(await signUp(page), { deliverPush, receivePush });
    }),
});

/** The title and body of each notification that the page's service worker is showing. */
export function listNotifications(/** @type {import("@playwright/test").Page} */ page) {
  return page.evaluate(async () => {
    const notifications = await (await navigator.serviceWorker.ready).getNotifications();
    return notifications.map(({ title, body }) => `${title}: ${body}`);
  });
}
