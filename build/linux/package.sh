#!/usr/bin/env bash
# Usage: package.sh NFPM
# Packs the folder that stage.sh laid out, as an archive and as a .deb. The Makefile sets the variables.
set -euo pipefail
umask 022

mkdir -p "${DIST:?}"
nfpm=$(realpath "$1") dist=$(realpath "$DIST") config=$(realpath build/linux/nfpm.yaml)
work=$(realpath "$(mktemp -d "$STAGE/deb.XXXXXX")")
trap 'rm -rf "$work"' EXIT

archive=$dist/storyshelf-$VERSION-linux-$(uname -m).tar.gz
tar -czf "$archive" --owner=0 --group=0 --mode=a+rX,go-w -C "$STAGE" storyshelf
echo "Made $archive"

# The .deb has what install.sh would lay out, but dpkg is what removes it.
DESTDIR=$work "$STAGE/storyshelf/install.sh" /usr
cd "$work"
mkdir -p usr/share/doc/storyshelf
rm usr/lib/storyshelf/{install.sh,storyshelf.desktop,storyshelf.svg}
mv usr/lib/storyshelf/LICENSE.txt usr/share/doc/storyshelf/copyright
mv usr/lib/storyshelf/THIRD-PARTY-LICENSES.txt usr/share/doc/storyshelf

# The program needs a glibc about as new as that of the machine that built it.
glibc=$(objdump -p usr/lib/storyshelf/{storyshelf,lib/*} | sed -n 's/.* GLIBC_\([0-9.]*\)$/\1/p' | sort -V | tail -1)
ARCH=$(go env GOARCH) GLIBC=$glibc "$nfpm" package --config "$config" --packager deb --target "$dist"
