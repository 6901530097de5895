version: "2"

run:
  build-tags: [ORT, webkit2_41, window, reference]

formatters:
  enable: [gofumpt, goimports]
  settings:
    gofumpt:
      module-path: storyshelf
    goimports:
      local-prefixes: [storyshelf]

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - intrange
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - rowserrcheck
    - sqlclosecheck
    - testifylint
    - thelper
    - unconvert
    - unparam
    - usetesting
  exclusions:
    presets: [std-error-handling]
    paths: [frontend/node_modules]
  settings:
    depguard:
      rules:
        wiring:
          files: ["**/backend/{ask,guide,ingest,genre,library,vector,model,jobs,samples}/**.go", "!$test"]
          deny:
            - {pkg: storyshelf/backend/shelf, desc: "imports point away from the wiring"}
            - {pkg: storyshelf/backend/cli, desc: "imports point away from the wiring"}
        lab:
          files: ["**/backend/{ask,guide,ingest,genre,library,vector,model,jobs,shelf}/**.go", "!$test"]
          deny:
            - {pkg: storyshelf/backend/lab, desc: "the product carries nothing that only measures it"}
        front-ends:
          files: ["**/app/*.go", "**/backend/cli/*.go", "!$test"]
          deny:
            - {pkg: storyshelf/backend/ask/, desc: "a front end uses the parts that a shelf has built"}
            - {pkg: storyshelf/backend/model/llm, desc: "a front end uses the parts that a shelf has built"}
            - {pkg: storyshelf/backend/model/hub, desc: "a front end uses the parts that a shelf has built"}
            - {pkg: storyshelf/backend/model/encoder, desc: "a front end uses the parts that a shelf has built"}
            - {pkg: storyshelf/backend/vector, desc: "a front end uses the parts that a shelf has built"}
        stages:
          files: ["**/backend/{ask,guide}/*/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/internal, storyshelf/backend/ask/, storyshelf/backend/guide/, storyshelf/backend/ingest/split, storyshelf/backend/library/lookup, storyshelf/backend/model/talk, storyshelf/backend/vector$]
          deny:
            - {pkg: storyshelf, desc: "a stage declares the interfaces that it needs, so it reads text only through a spoiler.View"}
        ingest:
          files: ["**/backend/ingest/**.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/internal, storyshelf/backend/ingest/, storyshelf/backend/jobs]
          deny:
            - {pkg: storyshelf, desc: "reading files needs no library and no model"}
        structure:
          files: ["**/backend/ingest/{structure,split}/*.go", "!$test"]
          deny:
            - {pkg: storyshelf/backend/ingest/extract, desc: "titles and chapters are found alike in every format"}
        genres:
          files: ["**/backend/genre/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/internal, storyshelf/backend/ingest/split, storyshelf/backend/model/bert, storyshelf/backend/genre/setfit]
          deny:
            - {pkg: storyshelf, desc: "tagging knows no library, and only an encoder's weights"}
        setfit:
          files: ["**/backend/genre/setfit/**.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/model/bert, storyshelf/backend/genre/setfit]
          deny:
            - {pkg: storyshelf, desc: "training knows nothing of stories or genres"}
        adapters:
          files: ["**/backend/library/*.go", "**/backend/vector/**.go", "**/backend/model/*/**.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/ingest/split]
          deny:
            - {pkg: storyshelf/backend/ask, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/guide, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/genre, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/ingest, desc: "adapters do not know the use cases"}
        leaves:
          files: ["**/backend/{story,jobs}/*.go", "**/backend/internal/**.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/internal]
          deny:
            - {pkg: storyshelf, desc: "everything may import a leaf, so a leaf imports only leaves"}
        llama:
          files: ["$all", "!**/backend/model/llm/worker/*.go"]
          deny:
            - {pkg: github.com/hybridgroup/yzma, desc: "llama.cpp runs only in the worker, where a crash costs one answer"}
        wails:
          files: ["**/backend/**.go"]
          deny:
            - {pkg: github.com/wailsapp/wails, desc: "commands need no window"}
