// @ts-check
// Starts the studio's page. Its address says which screen it shows, so each browser tab has its
// own.

import { addressForEditing } from "./addresses.js";
import { showCheckCardsScreen } from "./cards/screen.js";
import { showEditingScreen } from "./editing-screen.js";
import { showFileChoiceScreen, showHomeScreen } from "./home-screen.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";

async function showScreenForAddress() {
  if (MAIN_FILE) return showEditingScreen();
  const listing = await callServer("listing");
  if (showErrorIfAny(listing)) return;
  const job = new URLSearchParams(location.search).get("job");
  const fileOnCommandLine = listing.given;
  if (job === null && fileOnCommandLine) location.replace(addressForEditing(fileOnCommandLine));
  else if (job === "cards") showCheckCardsScreen();
  else if (job) showFileChoiceScreen(listing.files, job === "event" ? "event" : "game");
  else showHomeScreen(listing.files);
}

showScreenForAddress();
