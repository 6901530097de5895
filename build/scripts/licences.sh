#!/usr/bin/env bash
# Usage: licences.sh FOLDER QDRANT
# Writes into FOLDER the licences of all that a package for GOOS and GOARCH holds, with
# Qdrant's if there is a file at QDRANT. The Makefile sets TAGS and NOTICES, and builds the page.
set -euo pipefail
shopt -s nullglob nocaseglob

qdrant=$2
cp LICENSE "$1/LICENSE.txt"
exec >"$1/THIRD-PARTY-LICENSES.txt"

# section TITLE FILE… fails without a file, so that nothing is shipped without its licence.
section() {
  [ $# -gt 1 ] || { echo "No licence was found for $1." >&2 && exit 1; }
  printf '\n================================================================================\n%s\n' "$1"
  for file in "${@:2}"; do
    printf '\n--- %s\n\n' "${file##*/}"
    cat "$file"
  done
}

packages() { CGO_ENABLED=1 go list -deps -tags "$TAGS,desktop,production,ffi_no_embed" -f "$1" .; }

# licences_of MODULE_DIR looks in the folders of the module's linked and embedded files, and above them.
licences_of() {
  grep -F "$1/" <<<"$folders" | while IFS= read -r folder; do
    while folder=${folder%/*} && [[ $folder = "$1"* ]]; do
      for file in "$folder"/{licen[cs]e,copying,copyright,notice,patents}* "$folder"/*-licen[cs]e*; do
        [[ ! -f $file || $file = *.go ]] || echo "$file"
      done
    done
  done | sort -u
}

echo "Storyshelf includes the following, under these licences."

for folder in "$NOTICES"/*; do
  section "${folder##*/}" "$folder"/*
done
if [ -f "$qdrant" ]; then
  # Its release has no licence file, and its client's is the same.
  section "Qdrant, from https://github.com/qdrant/qdrant" "$(go list -m -f '{{.Dir}}' github.com/qdrant/go-client)/LICENSE"
fi
if [ "$(go env GOOS)" != linux ]; then
  section libffi "$(go list -m -f '{{.Dir}}' github.com/jupiterrider/ffi)/assets/libffi/LICENSE"
fi
section "Models, which Storyshelf downloads and a package does not hold" models/NOTICE.txt
section "The page's scripts and fonts" frontend/dist/.vite/license.md

goroot=$(go env GOROOT)
# Some distributions move Go's licence, but every golang.org/x module has the same.
[ -f "$goroot/LICENSE" ] || goroot=$(go list -m -f '{{.Dir}}' golang.org/x/sys)
section "Go $(go env GOVERSION)" "$goroot/LICENSE"

# shellcheck disable=SC2016 # They are the template's variables.
folders=$(packages '{{$dir := .Dir}}{{$dir}}/{{range .EmbedFiles}}{{printf "\n%s/%s" $dir .}}{{end}}')
packages '{{with .Module}}{{if not (or .Main .Replace)}}{{.Path}} {{.Version}} {{.Dir}}{{end}}{{end}}' | sort -u |
  while read -r path version module; do
    files=()
    while IFS= read -r file; do files+=("$file"); done < <(licences_of "$module")
    section "$path $version" ${files[@]+"${files[@]}"}
  done
