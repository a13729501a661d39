// The service worker's part in Web Push. The build appends it to sw.js.

/**
 * What the server sends, as `server/src/push/payload.rs` defines it.
 * @typedef {object} Notice
 * @property {string} title
 * @property {string} body
 * @property {string} tag
 * @property {string} path
 * @property {string} [replay_path]
 * @property {number} timestamp
 * @property {number} turn_count
 */

/** A finished game's table may have closed after this long, so its replay is opened instead. */
const TABLE_LIFETIME_MS = 30 * 60_000;
/** The pages that a notification may replace, when they are hidden. */
const REPLACEABLE_PATH = /^\/(online|t\/\w+)?$/;

/** @param {Notice} received */
async function showNotice(received) {
  const [shown] = await worker.registration.getNotifications({ tag: received.tag });
  const isNewer = !shown || shown.data.timestamp < received.timestamp;
  // Browsers require a notification for every message, so a late or repeated one shows the
  // present notification again, without a sound.
  /** @type {Notice} */
  const notice = isNewer ? received : shown.data;
  // Safari does not replace a notification by its tag.
  if (isNewer) shown?.close();
  const { title, body, tag, timestamp } = notice;
  const options = { body, tag, timestamp, icon: "{{icon-192.png}}", renotify: isNewer };
  await worker.registration.showNotification(title, { ...options, data: notice });
  await navigator.setAppBadge?.(notice.turn_count).catch(() => {});
}

/** @param {Notice} notice */
async function openNotice({ path, replay_path, timestamp }) {
  const target = replay_path && Date.now() - timestamp > TABLE_LIFETIME_MS ? replay_path : path;
  const clients = await worker.clients.matchAll({ type: "window" });
  const getPath = (/** @type {WindowClient} */ client) => new URL(client.url).pathname;
  const showing = clients.find((client) => getPath(client) === target);
  if (showing) return showing.focus();
  const idle = clients.find(
    (client) => client.visibilityState === "hidden" && REPLACEABLE_PATH.test(getPath(client)),
  );
  return idle ? (await idle.focus()).navigate(target) : worker.clients.openWindow(target);
}

/** @param {PushSubscriptionChangeEvent} event */
async function renewSubscription({ oldSubscription, newSubscription }) {
  const subscription =
    newSubscription ?? (await worker.registration.pushManager.subscribe(oldSubscription?.options));
  await fetch("/api/push/subscribe", {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(subscription),
  });
}

worker.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json())));

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openNotice(event.notification.data));
});

worker.addEventListener("pushsubscriptionchange", (event) => {
  event.waitUntil(renewSubscription(event));
});
