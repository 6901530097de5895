#!/usr/bin/env bash
# Usage: fetch-headers.sh TARGET
# Makes TARGET a folder with the headers of the pinned ggml, which the kernel is built against.
set -euo pipefail

target=$1
mkdir -p "$(dirname "$target")"
work=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/unpack-pinned.sh" headers "$work"

git clone --quiet --bare "$work/gitRelease.bundle" "$work/llama.git"
mkdir "$work/headers"
git -C "$work/llama.git" archive HEAD:ggml include src/ggml-{impl,backend-impl,common}.h | tar -xm -C "$work/headers" --strip-components 1
rm -rf "$target"
mv "$work/headers" "$target"
