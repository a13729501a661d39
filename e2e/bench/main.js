// Times the release build in Chromium: `npm run bench`, or `npm run bench -- load touch`.

import { chromium } from "@playwright/test";
import { launchOptions } from "../support/browsers.js";
import { startServer } from "../support/server.js";
import { commands } from "./commands.js";
import { crowd } from "./crowd.js";
import { measureExplorer } from "./explorer.js";
import { groups } from "./groups.js";
import { idle } from "./idle.js";
import { invitation } from "./invitation.js";
import { library } from "./library.js";
import { load } from "./load.js";
import { long, reviews } from "./long.js";
import { online } from "./online.js";
import { previews } from "./previews.js";
import { records } from "./records.js";
import { replies, replies10 } from "./replies.js";
import { screens } from "./screens.js";
import { slowGames } from "./slow-games.js";
import { speed } from "./speed.js";
import { touch } from "./touch.js";
import { measureTournaments } from "./tournaments.js";

const parts = {
  load,
  touch,
  screens,
  long,
  reviews,
  records,
  library,
  explorer: measureExplorer,
  idle,
  replies,
  replies10,
  speed,
  invitation,
  online,
  slowGames,
  crowd,
  previews,
  groups,
  tournaments: measureTournaments,
  commands,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = wanted.find((name) => !(name in parts));
if (unknown) throw new Error(`there is no ${unknown}: choose from ${Object.keys(parts)}`);

const server = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  for (const name of wanted) {
    await parts[name](browser, server.url, (what, figure) =>
      console.log(`| ${what} | ${figure} |`),
    );
  }
} finally {
  await browser.close();
  await server.stop();
}
