#!/usr/bin/env bash
# Usage: install.sh [--uninstall] [PREFIX]
# Copies the folder that holds this script to PREFIX/lib/storyshelf, and adds the command, the
# icon and the desktop entry. PREFIX is ~/.local, or /usr/local for root. DESTDIR is honoured.
set -euo pipefail
umask 022

action=install_files
case ${1:-} in
--uninstall) action=remove_files && shift ;;
-*) echo "Usage: install.sh [--uninstall] [PREFIX]" >&2 && exit 2 ;;
esac

if [ "$(id -u)" = 0 ]; then prefix=${1:-/usr/local}; else prefix=${1:-$HOME/.local}; fi
# After PREFIX=, most shells leave a tilde as it is.
[[ $prefix != \~ && $prefix != \~/* ]] || prefix=$HOME${prefix:1}
prefix=$(realpath --canonicalize-missing --no-symlinks "$prefix")

source=$(dirname "$0")
root=${DESTDIR:-}$prefix
app=$root/lib/storyshelf
link=$root/bin/storyshelf
icon=$root/share/icons/hicolor/scalable/apps/storyshelf.svg
entry=$root/share/applications/storyshelf.desktop

refuse() { echo "$1" >&2 && exit 1; }
is_app() { [ -f "$1/storyshelf" ] && [ -f "$1/storyshelf.desktop" ]; }

# Both actions delete that folder, and a checkout or a library could have its name.
[ ! -e "$app" ] || is_app "$app" || refuse "$app is not an installed Storyshelf, and is left alone; choose another PREFIX."

install_files() {
  is_app "$source" || refuse "There is no Storyshelf beside this script; in a checkout, use make install."
  mkdir -p "$root/lib" "$root/bin" "${icon%/*}" "${entry%/*}"
  # A new folder takes the old one's place, as a running Storyshelf has the old files mapped.
  rm -rf "$app.new"
  cp -R "$source/." "$app.new"
  chmod -R a+rX,go-w "$app.new"
  rm -rf "$app"
  mv "$app.new" "$app"
  # Relative, so that it holds outside DESTDIR too.
  ln -sfT "$(realpath --relative-to="$root/bin" "$app/storyshelf")" "$link"
  cp "$app/storyshelf.svg" "$icon"
  keeping_defaults add_entry
  [ -n "${DESTDIR:-}" ] || echo "Storyshelf is installed as $link."
}

remove_files() {
  rm -rf "$app" "$link" "$icon" "$entry"
  refresh_menus
  echo "Storyshelf is removed from $root. Your library, models and settings are kept."
}

add_entry() {
  local program=storyshelf
  # A desktop's PATH may lack any other prefix. These are the escapes of the entry's format.
  [[ $prefix = /usr || $prefix = /usr/local ]] ||
    program=\"$(sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g' <<<"$prefix/bin/storyshelf")\"
  while IFS= read -r line; do
    [[ $line != Exec=* ]] || line=Exec=$program${line#Exec=storyshelf}
    printf '%s\n' "$line"
  done <"$app/storyshelf.desktop" >"$entry"
  refresh_menus
}

refresh_menus() {
  if [ -z "${DESTDIR:-}" ] && [ -d "${entry%/*}" ] && command -v update-desktop-database >/dev/null; then
    update-desktop-database -q "${entry%/*}"
  fi
}

# Where a kind of file has no chosen default, an entry in the user's home outranks the
# system's. So whatever opened it before the command is made the chosen one.
keeping_defaults() {
  local -A opener=()
  if [ -z "${DESTDIR:-}" ] && [ "$(id -u)" != 0 ] && command -v gio >/dev/null; then
    for kind in $(sed -n 's/^MimeType=//p' "$app/storyshelf.desktop" | tr ';' ' '); do
      opener[$kind]=$(opener_of "$kind")
    done
  fi
  "$@"
  for kind in "${!opener[@]}"; do
    if [ -n "${opener[$kind]}" ] && [ "$(opener_of "$kind")" != "${opener[$kind]}" ]; then
      gio mime "$kind" "${opener[$kind]}" >/dev/null || true # the app is installed all the same
    fi
  done
}

# Not xdg-mime, which overlooks a home with a space in its path.
opener_of() { LC_ALL=C gio mime "$1" 2>/dev/null | sed -n 's/^Default application for .*: //p' || true; }

"$action"
