// @ts-check
// This runs on the page for a mistyped address. That may stand at any depth below the site, and
// the site in any folder of the host, so the way home has to be looked for.

/** Point the page's link at the nearest folder above this address that holds a site. */
async function linkToSite() {
  const link = /** @type {HTMLAnchorElement} */ (document.getElementById("home"));
  let folder = new URL("./", location.href);
  while (folder.pathname !== "/") {
    const response = await fetch(new URL("version.html", folder));
    if (response.ok) break;
    folder = new URL("../", folder);
  }
  link.href = folder.href;
}

linkToSite();
