//go:build linux

package survival

import (
	"flag"
	"hash/fnv"
	"log"
	"math/rand/v2"
	"os"
	"testing"

	"golang.org/x/sys/unix"

	"storyshelf/backend/cli"
	"storyshelf/backend/model/llm"
	"storyshelf/backend/model/llm/worker"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

var (
	rounds    = flag.Int("rounds", 1, "how often each random fault is tried")
	questions = flag.Int("questions", 60, "how many questions memory is watched over")
	tune      = flag.Bool("tune", false, "kill a training that also tunes the encoder, which takes ten times as long")
	seed      = flag.Uint64("seed", 1, "picks the moments of the faults")
)

const (
	// asCommand makes the test binary run the command after it.
	asCommand = "as-command"
	// workerLogVariable names a file to collect what the workers print, which the app keeps only in memory.
	workerLogVariable = "STORYSHELF_TEST_WORKER_LOG"
	// preparedVariable names the prepared home, which a test in a namespace shares with its parent.
	preparedVariable = "STORYSHELF_TEST_PREPARED"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == asCommand {
		os.Exit(cli.Main(os.Args[2:], os.Stdout, os.Stderr, nil))
	}
	if len(os.Args) > 1 && os.Args[1] == llm.WorkerArg {
		if file, err := os.OpenFile(os.Getenv(workerLogVariable), os.O_WRONLY|os.O_APPEND, 0); err == nil {
			must(unix.Dup3(int(file.Fd()), unix.Stderr, 0))
		}
		os.Exit(worker.Main())
	}
	qdranttest.ServeIfAsked()

	if !inNamespace() {
		dir, err := os.MkdirTemp("", "survival-")
		must(err)
		defer os.RemoveAll(dir)
		must(os.Setenv(preparedVariable, dir))
	}
	// Every model runs on one thread, and one test mostly waits.
	must(flag.Set("test.parallel", "3"))
	m.Run()
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// chance gives a test the same draws for a seed, whichever others run.
func chance(t *testing.T) *rand.Rand {
	t.Helper()
	t.Logf("-seed %d", *seed)
	name := fnv.New64a()
	name.Write([]byte(t.Name()))
	return rand.New(rand.NewPCG(*seed, name.Sum64()))
}
