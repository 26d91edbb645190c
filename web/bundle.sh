#!/bin/sh
# Bundles this folder into the one that is named. The targets are the oldest browsers in the docs.
# Indentation is dropped to keep the page small. Names are kept, so that a stack trace can be read.
set -eu
out=$(mkdir -p "$1" && cd "$1" && pwd)
cd "$(dirname "$0")"
notice="/* Generated from Scorepad's web/ folder by make web. Do not edit.

$(cat ../LICENSE) */"
bundle() {
  npx --yes esbuild@0.28.2 --bundle --format=iife --charset=utf8 --log-level=warning \
    --line-limit=200 --target=safari15.4,chrome108,firefox101 --outdir="$out" "$@"
}
bundle --minify-whitespace --banner:js="$notice
\"use strict\";" --banner:css="$notice" \
  game=main.js index=site/index.js worker=site/worker.js studio=studio/main.js \
  not-found=site/not-found.js game.css studio.css marked.css
# The photo reader goes into the same page as game.js, which has the license. It gives up its names
# to keep that page under its size limit.
bundle --minify --banner:js="/* Generated from Scorepad's web/ folder by make web. Do not edit. */" \
  photo-reader=photo/reader-worker.js
