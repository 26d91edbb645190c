// @ts-check
// The studio's page. Its address says which screen it shows, so each browser tab has its own.

import { showCards } from "./check-cards-screen.js";
import { openDesk } from "./editing-screen.js";
import { addressOf, showChoices, showHome } from "./home-screen.js";
import { call, MAIN, succeeded } from "./server.js";

async function start() {
  if (MAIN) return openDesk();
  const answer = await call("listing");
  if (!succeeded(answer)) return;
  const job = new URLSearchParams(location.search).get("job");
  if (job === null && answer.given) location.replace(addressOf(answer.given));
  else if (job === "cards") showCards(answer.files);
  else if (job) showChoices(answer.files, job === "event");
  else showHome(answer.files);
}

start();
