#!/usr/bin/env bash
# Usage: fetch-notices.sh TARGET
# Makes TARGET a folder with the licences of the native code, which its own packages leave out.
set -euo pipefail

target=$1
mkdir -p "$(dirname "$target")"
work=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/unpack-pinned.sh" notices "$work"

(
  cd "$work"
  mkdir -p notices/{llama.cpp,"ONNX Runtime",PDFium}
  git clone --quiet --bare gitRelease.bundle llama.git
  git -C llama.git show HEAD:LICENSE >notices/llama.cpp/LICENSE
  mv onnxruntime/{LICENSE,ThirdPartyNotices.txt} "notices/ONNX Runtime"
  # The other folders are for parts that the WebAssembly build lacks.
  mv BUILD_LICENSES/{*.*,SHARED/*,all_except_musl/*,pbin_and_sbuild/*} notices/PDFium
)
rm -rf "$target"
mv "$work/notices" "$target"
