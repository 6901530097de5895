#!/usr/bin/env bash
# Puts the libraries pinned in build/native.pins into the folder given.
# The tarballs are only unpacked: none of their install scripts runs.
set -euo pipefail

target=$1
pins=$(dirname "$0")/../native.pins
platform=$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)

if ! grep -q "^$platform " "$pins"; then
  echo "No native libraries are pinned for $platform. Put llama.cpp's and ONNX Runtime's in a folder and set STORYSHELF_NATIVE to it." >&2
  exit 1
fi

mkdir -p "$(dirname "$target")"
work=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir "$work/lib"

integrity_of() {
  node -e 'const [file] = process.argv.slice(1);
    console.log("sha512-" + crypto.createHash("sha512").update(fs.readFileSync(file)).digest("base64"))' "$1"
}

while read -r _ package folder integrity; do
  echo "Fetching $package"
  tarball=$work/$(npm pack --loglevel=error --pack-destination "$work" "$package" </dev/null)
  if [ "$(integrity_of "$tarball")" != "$integrity" ]; then
    echo "$package does not match its pinned hash, so it was not used." >&2
    exit 1
  fi
  tar -xzf "$tarball" -C "$work" "$folder"
  mv "$work/$folder"/lib*.so* "$work/lib"
done < <(grep "^$platform " "$pins")

(
  cd "$work/lib"
  rm libllama-common.so
  # yzma and hugot open the libraries by their plain names.
  ln -s libllama.v*.so libllama.so
  ln -s libggml.v*.so libggml.so
  ln -s libonnxruntime.so.1 libonnxruntime.so
)

rm -rf "$target"
mv "$work/lib" "$target"
