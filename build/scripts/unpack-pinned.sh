#!/usr/bin/env bash
# Usage: unpack-pinned.sh PLATFORM FOLDER
# Puts what build/native.pins takes for a platform into FOLDER, each part under its last name.
# The packages are only unpacked: none of their install scripts runs.
set -euo pipefail

platform=$1 folder=$2
pins=$(grep "^$platform " "$(dirname "$0")/../native.pins") || {
  echo "No native libraries are pinned for $platform. Put llama.cpp's and ONNX Runtime's in a folder and set STORYSHELF_NATIVE to it." >&2
  exit 1
}
work=$(mktemp -d "$folder/download.XXXXXX")
trap 'rm -rf "$work"' EXIT

integrity_of() {
  node -e 'const [file] = process.argv.slice(1);
    console.log("sha512-" + crypto.createHash("sha512").update(fs.readFileSync(file)).digest("base64"))' "$1"
}

while read -r _ package part integrity; do
  echo "Fetching $package"
  case $package in
  *==*) python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: --python-version 3.12 \
    --platform manylinux_2_28_x86_64 --platform manylinux_2_17_x86_64 --dest "$work" "$package" ;;
  *) npm pack --loglevel=error --pack-destination "$work" "$package" >/dev/null ;;
  esac </dev/null
  archive=$(echo "$work"/*)
  if [ "$(integrity_of "$archive")" != "$integrity" ]; then
    echo "$package does not match its pinned hash, so it was not used." >&2
    exit 1
  fi
  case $archive in
  *.whl) python3 -m zipfile --extract "$archive" "$work" ;;
  *) tar -xzf "$archive" -C "$work" "$part" ;;
  esac
  mv "$work/$part" "$folder"
  rm -rf "${work:?}"/*
done <<<"$pins"
