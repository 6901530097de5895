package cli

// version is set by the linker, from wails.json.
var version = "development"
