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
        front-ends:
          files: ["**/app/*.go", "**/backend/cli/*.go", "**/backend/eval/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/shelf, storyshelf/backend/story, storyshelf/backend/eval, storyshelf/backend/bench, storyshelf/backend/samples, storyshelf/backend/quiz, storyshelf/backend/jsonl, storyshelf/backend/terms, storyshelf/backend/instance]
          deny:
            - {pkg: storyshelf, desc: "the window and the commands reach everything through a shelf"}
        bench:
          files: ["**/backend/bench/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/shelf, storyshelf/backend/story, storyshelf/backend/eval, storyshelf/backend/samples, storyshelf/backend/quiz, storyshelf/backend/split, storyshelf/backend/vector$, storyshelf/backend/vector/exact]
          deny:
            - {pkg: storyshelf, desc: "a benchmark times the parts that a shelf lends it"}
        use-cases:
          files: ["**/backend/{ingest,ahead,spoiler,drift,cast,understand,catalogue,retrieve,answer}/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/split, storyshelf/backend/terms, storyshelf/backend/tracing, storyshelf/backend/answer, storyshelf/backend/vector$]
          deny:
            - {pkg: storyshelf, desc: "a use case declares the interfaces it needs, and the shelf plugs adapters in"}
        genres:
          files: ["**/backend/genre/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/split, storyshelf/backend/terms, storyshelf/backend/sheet, storyshelf/backend/bert, storyshelf/backend/setfit]
          deny:
            - {pkg: storyshelf, desc: "a use case too, which may also do arithmetic on an encoder's weights"}
        export:
          files: ["**/backend/export/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/terms, storyshelf/backend/sheet]
          deny:
            - {pkg: storyshelf, desc: "an export is made from what it is given"}
        backup:
          files: ["**/backend/backup/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/terms, storyshelf/backend/export, storyshelf/backend/genre, storyshelf/backend/ingest]
          deny:
            - {pkg: storyshelf, desc: "a use case that is built on others, and knows no adapter"}
        setfit:
          files: ["**/backend/setfit/**.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/bert, storyshelf/backend/setfit]
          deny:
            - {pkg: storyshelf, desc: "training knows nothing of stories or genres"}
        adapters:
          files: ["**/backend/{library,vector,llm,encoder,hub,convert,extract}/**.go", "!$test"]
          deny:
            - {pkg: storyshelf/backend/shelf, desc: "imports point away from the shelf"}
            - {pkg: storyshelf/backend/ingest, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/understand, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/retrieve, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/answer, desc: "adapters do not know the use cases"}
            - {pkg: storyshelf/backend/genre, desc: "adapters do not know the use cases"}
        leaves:
          files: ["**/backend/{story,config,disk,native,child,sched,tracing,instance,bert,checkpoint,split,redline,terms,jsonl,sheet}/*.go", "!$test"]
          list-mode: lax
          allow: [storyshelf/backend/story, storyshelf/backend/terms, storyshelf/backend/checkpoint, storyshelf/backend/disk]
          deny:
            - {pkg: storyshelf, desc: "everything may import a leaf, so a leaf imports only the lowest leaves"}
        llama:
          files: ["$all", "!**/backend/llm/worker/*.go"]
          deny:
            - {pkg: github.com/hybridgroup/yzma, desc: "llama.cpp runs only in the worker, where a crash costs one answer"}
        wails:
          files: ["**/backend/**.go"]
          deny:
            - {pkg: github.com/wailsapp/wails, desc: "commands need no window"}
