#!/usr/bin/env bash
# Usage: package.sh WAILS_BUILD…
# On a Mac, builds Storyshelf.app by the command given, and packs it. The Makefile sets the variables.
set -euo pipefail
export GOOS=darwin GOARCH=arm64
app=$STAGE/Storyshelf.app zip=$DIST/storyshelf-$VERSION-macos-arm64.zip

if [ "$(uname -s)" != Darwin ]; then
  echo "The macOS app can be built only on a Mac, as it needs Apple's SDK." >&2
  exit 1
fi

# The native libraries were built for this version, which Info.plist names too.
oldest=-mmacosx-version-min=14.0
CGO_CFLAGS="-O2 $oldest" CGO_LDFLAGS=$oldest "$@" -platform darwin/arm64
rm -rf "$app" "$zip"
mkdir -p "$STAGE" "$DIST"
mv build/bin/Storyshelf.app "$app"
build/scripts/fetch-native.sh "$app/Contents/Frameworks" darwin-arm64
build/scripts/copy-libffi.sh "$app/Contents/Frameworks"
build/scripts/fetch-qdrant.sh "$app/Contents/MacOS/qdrant" darwin-arm64
rm -f "$app/Contents/MacOS/qdrant.version"
build/scripts/licences.sh "$app/Contents/Resources" "$app/Contents/MacOS/qdrant"

# Apple silicon runs only signed code. With no identity, the signature is ad hoc.
codesign --force --deep --sign "${SIGNING_IDENTITY:--}" "$app"
ditto -c -k --keepParent "$app" "$zip"
echo "Made $zip"
