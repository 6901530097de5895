# package.sh sets the variables, and lays the files out in usr.
name: storyshelf
version: ${VERSION}
arch: ${ARCH}
section: text
maintainer: The Storyshelf authors
license: MIT
description: |-
  ask questions about your stories, offline
  Storyshelf gives a short answer that opens the sentence it came from, and tags
  each story by genre. It runs on your own CPU, and needs the network only to
  download its models.
depends:
  - libc6 (>= ${GLIBC})
  - libstdc++6 (>= 11)
  - libgcc-s1
  - libffi8 # opened at start, so no tool sees it
  - libgtk-3-0
  - libwebkit2gtk-4.1-0
  - ca-certificates
deb:
  compression: zstd
contents:
  - {src: usr, dst: /usr, type: tree}
