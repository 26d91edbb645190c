// @ts-check
// Starts the worker that reads photos. read-photo.js sends it pixels, and gets its answers.

import { grayPicture } from "./picture.js";
import { readPictures } from "./read-pictures.js";

addEventListener("message", ({ data: { photos, tappedCorners } }) => {
  const reading = readPictures(photos.map(grayPicture), tappedCorners, (share) =>
    postMessage({ share }),
  );
  postMessage({ reading });
});
