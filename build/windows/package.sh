#!/usr/bin/env bash
# Usage: package.sh WAILS_BUILD…
# Cross-compiles with MinGW, by the command given, and packs the zip. The Makefile sets the variables.
set -euo pipefail
export GOOS=windows GOARCH=amd64
folder=$STAGE/Storyshelf zip=$DIST/storyshelf-$VERSION-windows-x86_64.zip

CGO_ENABLED=1 CC=x86_64-w64-mingw32-gcc "$@" -platform windows/amd64
rm -rf "$folder" "$zip"
mkdir -p "$folder" "$DIST"
mv build/bin/storyshelf.exe "$folder"
build/scripts/fetch-native.sh "$folder/lib" windows-x86_64
# libffi is opened by its bare name, which Windows looks for beside the program.
build/scripts/copy-libffi.sh "$folder"
make --silent -C backend/model/kernel windows GGML="$PWD/$GGML" OBJECTS="$PWD/build/cache/kernel-windows" LIB="$PWD/$folder/lib"
build/scripts/fetch-qdrant.sh "$folder/qdrant.exe" windows-x86_64
rm -f "$folder/qdrant.exe.version"
sed 's/$/\r/' build/windows/open-with.cmd >"$folder/open-with.cmd"
build/scripts/licences.sh "$folder" "$folder/qdrant.exe"

(cd "$STAGE" && zip --quiet --recurse-paths - Storyshelf) >"$zip"
echo "Made $zip"
