// @ts-check
// This runs on a site's list of games, and only has the phone keep the site for use offline.

import { registerWorker } from "./register.js";

registerWorker();
