#!/usr/bin/env bash
# Usage: stage.sh GO_BUILD…
# Lays out the relocatable folder, with a program built by the command given. The Makefile sets the variables.
set -euo pipefail
folder=$STAGE/storyshelf

rm -rf "$folder"
mkdir -p "$folder"
"$@" -o "$folder/storyshelf" .
cp -R build/bin/lib build/linux/{install.sh,storyshelf.desktop} "$folder"
cp build/appicon.svg "$folder/storyshelf.svg"
if [ "${QDRANT:-}" != off ] && [ -f build/bin/qdrant ]; then cp build/bin/qdrant "$folder"; fi
build/scripts/licences.sh "$folder" "$folder/qdrant"
