//go:build linux

package survival

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/model/hub/hubtest"
	"storyshelf/backend/story"
	"storyshelf/models"
)

// ownDisk is a file system that holds one home.
type ownDisk struct {
	*home
	root string
}

func newOwnDisk(t *testing.T) ownDisk {
	t.Helper()
	root := t.TempDir()
	mount(t, "tmpfs", root, "tmpfs", 0)
	return ownDisk{newHomeIn(t, root), root}
}

// leaveFree resizes the disk.
func (d ownDisk) leaveFree(bytes int64) {
	d.t.Helper()
	var usage unix.Statfs_t
	require.NoError(d.t, unix.Statfs(d.root, &usage))
	size := int64(usage.Blocks-usage.Bfree)*usage.Bsize + bytes
	require.NoError(d.t, unix.Mount("", d.root, "", unix.MS_REMOUNT, fmt.Sprint("size=", size)))
}

const plenty = 64 << 20

// requireOnlyReading requires that all can still be read, asked and taken away, and that each change is refused for a reason.
func (h *home) requireOnlyReading(reason string) {
	h.t.Helper()
	model, hub := ok(models.Find("qwen2.5-3b:int8"))(h.t), hubtest.New(h.t)
	hub.Offer(model, 1<<20)
	h.setenv("HF_ENDPOINT", hub.URL)

	s := h.openSession()
	assert.Positive(h.t, s.ask(question).PromptTokens)
	assert.Equal(h.t, story.KindSummary, s.ask("Summarise The Comet").Kind)
	s.close()
	assert.Contains(h.t, h.run("export", filepath.Join(h.t.TempDir(), "all.zip")).stdout, "3 stories and 1 chat")
	for _, change := range [][]string{
		{"add", moreStories(h.t, 1)},
		{"label", "The Comet", "later"},
		{"remove", "The Comet"},
		{"ask", "--save", "How many stories are there?"},
		{"genres", "reset"},
		{"config", "set", "theme", "dark"},
		{"models", "add", tinymodel.Qwen2(h.t), "--name", "mine"},
		{"models", "pull", model.ID},
		{"repair"},
	} {
		h.refuses(reason, change...)
	}
	h.requireNothingLost()
}

func TestAFullDiskCanStillBeReadAndCleared(t *testing.T) {
	isolated(t, func() {
		d := newOwnDisk(t)
		d.leaveFree(0)
		d.requireOnlyReading("free some space")

		const count = "How many stories are there?"
		open := d.openSession("--save")
		open.send(count)
		assert.Equal(t, story.CodeDiskFull, open.receive().Code)
		d.run("models", "remove", otherChatModel)
		assert.NotEmpty(t, open.ask(count).Chat, "it writes again without being restarted")
		d.requireNothingLost()
	})
}

func TestADiskThatFillsDuringImportLosesNothing(t *testing.T) {
	isolated(t, func() {
		const files = 8
		random, folder := chance(t), moreStories(t, files)
		for round := range *rounds {
			t.Run(fmt.Sprint("round ", round+1), func(t *testing.T) {
				d := newOwnDisk(t)
				// Each story takes more than this in SQLite's log.
				d.leaveFree(random.Int64N(files * 64 << 10))
				got := d.try("add", folder)
				require.Equal(t, 1, got.status)
				for line := range strings.Lines(got.stderr) {
					assert.Contains(t, line, "free some space")
				}

				d.leaveFree(plenty)
				d.requireNothingLost()
				assert.Len(t, lines[story.Story](d.home, "list"), 3+strings.Count(got.stdout, "added"))
				d.run("add", folder)
				assert.Len(t, lines[story.Story](d.home, "list"), 3+files)
				assert.Equal(t, "Nothing is waiting.\n", d.run("queue").stdout)
			})
		}
	})
}

const mayNotWrite = "may write there|may not write|may not use"

func TestAReadOnlyDiskCanStillBeRead(t *testing.T) {
	isolated(t, func() {
		d := newOwnDisk(t)
		require.NoError(t, unix.Mount("", d.root, "", unix.MS_REMOUNT|unix.MS_RDONLY, ""))
		d.requireOnlyReading(mayNotWrite)
		d.refuses("read-only", "read-ahead", "The Goat")
	})
}

func TestFoldersThatMayNotBeWrittenCanStillBeRead(t *testing.T) {
	t.Parallel()
	h := newHome(t)
	if os.Getuid() == 0 { // whom permissions do not bind
		h.attributes = asUser(1000)
		if err := h.command("--help").Run(); err != nil {
			testenv.Missing(t, "user namespaces cannot be made here: "+err.Error())
		}
	}
	chmodFolders := func(mode fs.FileMode) {
		require.NoError(t, filepath.WalkDir(h.dir, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			return os.Chmod(path, mode)
		}))
	}
	chmodFolders(0o500)
	defer chmodFolders(0o700)

	h.found()
	h.refuses(mayNotWrite, "label", "The Comet", "later")
	h.refuses(mayNotWrite, "config", "set", "theme", "dark")
	h.refuses(mayNotWrite, "models", "remove", otherChatModel)
	h.requireNothingLost()
}
