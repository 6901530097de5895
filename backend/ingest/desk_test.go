package ingest_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest"
	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/jobs"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

const fox = "The fox crossed the frozen river at dawn and never once looked back."

// desk is a real library beside a folder to write files in.
type desk struct {
	*testing.T
	dir     string
	library *library.Library
}

func newDesk(t *testing.T) desk {
	t.Helper()
	lib, err := library.Open(t.Context(), filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, lib.Close()) })
	return desk{t, t.TempDir(), lib}
}

func (d desk) write(name, text string) string {
	path := filepath.Join(d.dir, name)
	require.NoError(d, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(d, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (d desk) importer() ingest.Importer {
	return ingest.Importer{Reader: extract.NewReader(), Library: d.library, Queue: d.library, Jobs: jobs.New(d.TempDir()), Changed: func() {}}
}

func reporting(addition func(story.Addition)) ingest.Reporter {
	return ingest.Reporter{Addition: addition, Progress: func(story.Progress) {}}
}

func (d desk) add(paths ...string) (additions []story.Addition) {
	require.NoError(d, d.importer().Add(d.Context(), paths, reporting(func(a story.Addition) { additions = append(additions, a) })))
	return additions
}

func (d desk) stories() []story.Story {
	stories, err := d.library.Stories(d.Context())
	require.NoError(d, err)
	return stories
}

func (d desk) document(id string) story.Document {
	doc, err := d.library.Document(d.Context(), id)
	require.NoError(d, err)
	return doc
}

func (d desk) failures() []story.Failure {
	failures, err := d.library.Failures(d.Context())
	require.NoError(d, err)
	return failures
}

func (d desk) queue() story.Queue {
	queue, err := d.library.Queue(d.Context())
	require.NoError(d, err)
	return queue
}

// tale returns paragraphs of made-up prose, which share no phrases with another seed's.
func tale(seed uint64, paragraphs int) string {
	random := rand.New(rand.NewPCG(seed, 0))
	var text strings.Builder
	for range paragraphs {
		for range 3 {
			text.WriteString("Then")
			for range 5 + random.IntN(15) {
				fmt.Fprintf(&text, " w%d", random.IntN(5000))
			}
			text.WriteString(". ")
		}
		text.WriteString("\n\n")
	}
	return strings.TrimSpace(strings.ReplaceAll(text.String(), " \n", "\n"))
}
