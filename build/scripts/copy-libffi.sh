#!/usr/bin/env bash
# Usage: copy-libffi.sh FOLDER
# Copies the ffi module's libffi for GOOS and GOARCH into FOLDER, for a build with ffi_no_embed.
# Without that tag the module unpacks it into the cache folder, where a signed app may not load it.
set -euo pipefail

module=$(go list -m -f '{{.Dir}}' github.com/jupiterrider/ffi)
# The module's files are read-only, and signing writes to the copy.
install -m 644 "$module/assets/libffi/${GOOS}_$GOARCH"/libffi* "$1"
