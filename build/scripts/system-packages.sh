#!/usr/bin/env bash
# Usage: system-packages.sh [build|package|windows|test]
# Installs the Debian or Ubuntu packages that a job needs.
set -euo pipefail

missing=()
# need PACKAGE COMMAND… notes the package as missing unless the command succeeds.
need() { "${@:2}" >/dev/null 2>&1 || missing+=("$1"); }

for_build() {
  need build-essential command -v g++
  need curl command -v curl
  need git command -v git
  need pkg-config command -v pkg-config
  need libffi-dev pkg-config --exists libffi
  need libgtk-3-dev pkg-config --exists gtk+-3.0
  need libwebkit2gtk-4.1-dev pkg-config --exists webkit2gtk-4.1
}

for_licences() {
  need git command -v git
  need python3-pip python3 -c "import pip"
}

for_package() {
  for_build
  for_licences
}

for_windows() {
  for_licences
  need gcc-mingw-w64-x86-64-win32 command -v x86_64-w64-mingw32-gcc
  for tool in curl zip unzip; do
    need "$tool" command -v "$tool"
  done
}

for_test() {
  for_package
  need xvfb command -v xvfb-run
  need python3-venv python3 -c "import ensurepip"
  need desktop-file-utils command -v desktop-file-validate
  for tool in xauth xdotool xclip shellcheck clang-format clang-tidy; do
    need "$tool" command -v "$tool"
  done
  # Ubuntu's package of that name is only a stub for a snap.
  if grep -qx ID=debian /etc/os-release; then
    need chromium command -v chromium
  fi
}

"for_${1:-build}"
[ ${#missing[@]} -gt 0 ] || exit 0

if ! command -v apt-get >/dev/null; then
  echo "Install your system's equivalents of these Debian packages, then try again: ${missing[*]}" >&2
  exit 1
fi

if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
  echo "Run this as root, then try again: apt-get update && apt-get install ${missing[*]}" >&2
  exit 1
fi

echo "Storyshelf needs these system packages, and will now install them with apt-get: ${missing[*]}"
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
[ "$(id -u)" = 0 ] || apt=(sudo "${apt[@]}")
"${apt[@]}" update || echo "Some package lists could not be updated; going on with those at hand." >&2
"${apt[@]}" install -y --no-install-recommends "${missing[@]}" >/dev/null
