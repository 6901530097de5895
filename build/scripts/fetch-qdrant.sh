#!/usr/bin/env bash
# Usage: fetch-qdrant.sh TARGET [PLATFORM]
# Puts the pinned official Qdrant at TARGET, checked against the digest that GitHub
# publishes with the release. Failing to is no error: the built-in store then serves.
#
# QDRANT=PATH takes that binary instead, and QDRANT=off fetches nothing.
set -euo pipefail

version=v1.16.3
release=${QDRANT_RELEASES:-https://api.github.com/repos/qdrant/qdrant/releases}/tags/$version
target=$1
stamp=$target.version
case ${2:-} in
darwin-arm64) asset=qdrant-aarch64-apple-darwin.tar.gz ;;
windows-x86_64) asset=qdrant-x86_64-pc-windows-msvc.zip ;;
*) asset=qdrant-$(uname -m)-unknown-linux-musl.tar.gz ;;
esac
mkdir -p "$(dirname "$target")"

case ${QDRANT:-} in
off) exit 0 ;;
'') if [ -x "$target" ] && grep -qsx "$version" "$stamp"; then exit 0; fi ;;
*)
  if [ ! -f "$QDRANT" ] || [ ! -x "$QDRANT" ]; then
    echo "QDRANT=$QDRANT is not a program; name a Qdrant binary, or say QDRANT=off." >&2
    exit 1
  fi
  rm -f "$stamp"
  exec install -C "$QDRANT" "$target"
  ;;
esac

give_up() {
  if [ -x "$target" ]; then outcome="the Qdrant at $target stays"; else outcome="the built-in vector store will serve"; fi
  echo "Qdrant $version $1, so $outcome." >&2
  exit 0
}

download() { curl --fail --silent --location --connect-timeout 5 --speed-limit 1000 --speed-time 20 --output "$2" "$1"; }

work=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$work"' EXIT

download "$release" "$work/release.json" || give_up "could not be fetched"
read -r digest url < <(node -e 'const [file, name] = process.argv.slice(1);
  const { digest, browser_download_url } = require(path.resolve(file)).assets.find((asset) => asset.name === name);
  if (digest) console.log(digest, browser_download_url)' "$work/release.json" "$asset" 2>/dev/null) ||
  give_up "has no $asset with a published digest"
download "$url" "$work/$asset" || give_up "could not be fetched"
[ "$(node -p '"sha256:" + crypto.createHash("sha256").update(fs.readFileSync(0)).digest("hex")' <"$work/$asset")" = "$digest" ] ||
  give_up "does not match its published digest"

case $asset in
*.zip) unzip -p "$work/$asset" qdrant.exe ;;
*) tar -xzOf "$work/$asset" qdrant ;;
esac >"$work/qdrant"
chmod 755 "$work/qdrant"
mv "$work/qdrant" "$target"
echo "$version" >"$stamp"
echo "Qdrant $version is beside the app."
