// Storyshelf answers questions about your stories, offline, on your own CPU.
package main

import (
	"embed"
	"fmt"
	"os"

	"storyshelf/app"
	"storyshelf/backend/cli"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/worker"
	"storyshelf/backend/shelf"
)

//go:embed all:frontend/dist
var assets embed.FS

func main() {
	shelf.KeepPrivate()
	switch args := os.Args[1:]; {
	case len(args) == 0:
		if err := openWindow(nil); err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	case args[0] == llm.WorkerArg:
		os.Exit(worker.Main())
	default:
		cli.JoinTerminal()
		os.Exit(cli.Main(args, os.Stdout, os.Stderr, openWindow))
	}
}

func openWindow(paths []string) error { return app.Run(assets, paths) }
