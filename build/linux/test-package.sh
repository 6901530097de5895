#!/usr/bin/env bash
# Usage: test-package.sh DIST MODELS MODEL
# Installs the .deb and the archive in DIST, and uses each as a new user with an awkward home.
# Only under CI, as root, does the .deb go into the system; otherwise it is unpacked.
set -euo pipefail

dist=$1 models=$2 model=$3
work=$(mktemp -d /tmp/storyshelf-package.XXXXXX)
home="$work/Zoë d'Été #1 (100%)"
into_system=false
clean_up() {
  ! "$into_system" || dpkg --purge storyshelf >/dev/null
  rm -rf "$work"
}
trap clean_up EXIT

fail() { echo "The package test failed: $1" >&2 && exit 1; }

as_user() {
  local become=()
  [ "$(id -u)" != 0 ] || become=(setpriv --reuid=nobody --regid="$(id -g nobody)" --clear-groups)
  "${become[@]}" env -i -C "$home" HOME="$home" PATH=/usr/bin:/bin LANG=C.UTF-8 "$@"
}

answers() {
  local answer
  answer=$(as_user "$1" ask "Where did Marta hide the brass key?")
  echo "$answer"
  [[ ${answer%%$'\n'*} = *honey* ]] || fail "$1 gave the wrong answer."
}

# The second launch returns once the first has taken its file, so the two found each other.
opens_window() {
  # shellcheck disable=SC2016 # The inner shell expands them.
  as_user timeout 60 xvfb-run --auto-servernum sh -ec '
    "$0" & trap "kill $!; wait" EXIT
    xdotool search --sync --onlyvisible --name ^Storyshelf$
    "$0" open "the key.md"' "$1" >"$work/window.log" 2>&1 || fail "$1 opened no window: $(cat "$work/window.log")"
}

chmod 755 "$work"
mkdir -p "$home/.local/share" "$work/unpacked"
cp -R "$models" "$home/models"
printf '# The Key\n\nThe lodger left on Monday. Marta hid the brass key inside a jar of honey. Then she went to bed.\n' >"$home/the key.md"
tar -xzf "$dist"/storyshelf-*.tar.gz -C "$work/unpacked"
[ "$(uname -m)" != x86_64 ] || [ -f "$(echo "$work"/unpacked/*/lib/libstoryshelf-kernel.so)" ] || fail "The archive has no kernel."
grep -rq --include=THIRD-PARTY-LICENSES.txt deepset/tinyroberta-squad2 "$work/unpacked" || fail "The reader model is not credited."
[ "$(id -u)" != 0 ] || chown -R nobody: "$home"

echo "The .deb:"
if [ -n "${CI:-}" ] && [ "$(id -u)" = 0 ]; then
  into_system=true system=
  dpkg --install "$dist"/storyshelf_*.deb >/dev/null
else
  system=$work/system
  dpkg-deb --extract "$dist"/storyshelf_*.deb "$system"
fi
storyshelf=$system/usr/bin/storyshelf
desktop-file-validate "$system/usr/share/applications/storyshelf.desktop"
as_user "$storyshelf" list >/dev/null
as_user mv models .local/share/storyshelf
as_user "$storyshelf" setup --model "$model"
for role in reader checker; do
  as_user "$storyshelf" models list --json | grep "\"role\":\"$role\"" | grep -q '"installed":true' || fail "setup left out the $role model."
done
as_user "$storyshelf" add "the key.md"
answers "$storyshelf"
opens_window "$storyshelf"
open=$(find "$home"/{.config,.cache,.local/share}/storyshelf -path '*/models' -prune -o -perm /077 -print)
[ -z "$open" ] || fail "other users may read $open"

echo "The archive:"
as_user "$work/unpacked/storyshelf/install.sh"
rm -r "$work/unpacked"
desktop-file-validate "$home/.local/share/applications/storyshelf.desktop"
answers "$home/.local/bin/storyshelf"
as_user .local/lib/storyshelf/install.sh --uninstall
left=$(find "$home/.local" -name 'storyshelf*' ! -path "$home/.local/share/storyshelf")
[ -z "$left" ] || fail "uninstalling left $left"

mkdir "$home/.local/lib/storyshelf"
! build/linux/install.sh --uninstall "$home/.local" 2>/dev/null || fail "uninstalling deleted a folder of the user's own."
