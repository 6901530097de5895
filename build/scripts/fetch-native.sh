#!/usr/bin/env bash
# Usage: fetch-native.sh TARGET [PLATFORM]
# Makes TARGET a folder of llama.cpp's and ONNX Runtime's libraries, for this machine or for a
# platform of build/native.pins. yzma and hugot open them by names that have no version.
set -euo pipefail

target=$1
platform=${2:-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)}

mkdir -p "$(dirname "$target")"
work=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$work"' EXIT
"$(dirname "$0")/unpack-pinned.sh" "$platform" "$work"

linux() {
  mv ../*/lib{ggml*,llama.v*,onnxruntime.so.1} .
  ln -s libllama.v*.so libllama.so
  ln -s libggml.v*.so libggml.so
  ln -s libonnxruntime.so.1 libonnxruntime.so
}

# Metal and BLAS are left out, so that only the CPU's kernels can be chosen.
darwin() {
  mv ../*/lib{ggml-base.dylib,ggml-cpu-*,ggml.*,llama.*,onnxruntime.1.dylib} .
  ln -s libllama.*.dylib libllama.dylib
  ln -s libggml.*.dylib libggml.dylib
  ln -s libonnxruntime.1.dylib libonnxruntime.dylib
}

# A zip has no links, and a copy of ggml would be loaded as a second library, with no
# kernels. So it is renamed, and so is llama.dll's import of it.
windows() {
  mv ../*/{ggml*,llama.v*,onnxruntime}.dll .
  mv llama.v*.dll llama.dll
  node -e 'const [name] = process.argv.slice(1), dll = fs.readFileSync("llama.dll"), at = dll.indexOf(name + "\0");
    assert(at > 0 && at === dll.lastIndexOf(name + "\0"), "llama.dll should name " + name + " once");
    dll.write("ggml.dll\0", at);
    fs.writeFileSync("llama.dll", dll)' ggml.v*.dll
  mv ggml.v*.dll ggml.dll
}

# The other ARM variants add up F16 products in F16, where Qwen2.5's attention can overflow.
# llama.cpp loads the best that it finds. These hold no F16 multiply-add: look for
# "fmla v0.8h" and its like in a disassembly before adding one.
keep_safe_arm_variants() {
  for variant in libggml-cpu-*; do
    case $variant in
    *-armv8.0_1.so | *-armv8.2_1.so | *-apple_m1.so | *-apple_m2_m3.so) ;;
    *) rm "$variant" ;;
    esac
  done
}

mkdir "$work/lib"
(
  cd "$work/lib"
  "${platform%-*}"
  [ "${platform#*-}" = x86_64 ] || keep_safe_arm_variants
)
rm -rf "$target"
mv "$work/lib" "$target"
