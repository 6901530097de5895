//go:build linux

package survival

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/shirou/gopsutil/v4/net"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/internal/tinymodel"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

// attempts are the kernel's counts for a network namespace, whichever process or library tried.
type attempts struct {
	unroutable  int64 // to any address but loopback
	datagrams   int64 // as for a name lookup
	connections int64 // on loopback
}

func countAttempts(t *testing.T) (a attempts) {
	t.Helper()
	for _, protocol := range ok(net.ProtoCounters([]string{"ip", "udp", "tcp"}))(t) {
		a.unroutable += protocol.Stats["OutNoRoutes"]
		a.datagrams += protocol.Stats["OutDatagrams"]
		a.connections += protocol.Stats["ActiveOpens"]
	}
	ipv6, _ := os.ReadFile("/proc/net/snmp6") // a kernel may be without it
	for line := range strings.Lines(string(ipv6)) {
		switch fields := strings.Fields(line); fields[0] {
		case "Ip6OutNoRoutes":
			a.unroutable += ok(strconv.ParseInt(fields[1], 10, 64))(t)
		case "Udp6OutDatagrams":
			a.datagrams += ok(strconv.ParseInt(fields[1], 10, 64))(t)
		}
	}
	return a
}

// lookUpNamesOnLoopback keeps lookups from a resolver's socket, which would lead out of the namespace uncounted.
func lookUpNamesOnLoopback(t *testing.T) {
	t.Helper()
	files := map[string]string{"resolv.conf": "nameserver 127.0.0.1\n", "nsswitch.conf": "hosts: files dns\n"}
	dir := writeFolder(t, files)
	for name := range files {
		if _, err := os.Stat("/etc/" + name); err == nil {
			mount(t, filepath.Join(dir, name), "/etc/"+name, "", unix.MS_BIND)
		}
	}
}

func TestEverythingButDownloadingWorksOfflineAndInPrivate(t *testing.T) {
	isolated(t, func() {
		lookUpNamesOnLoopback(t)
		unix.Umask(0) // so that only the app's own care counts
		h := emptyHome(t, t.TempDir())
		h.setenv("HF_ENDPOINT", "https://hub.invalid")
		workerLog := filepath.Join(writeFolder(t, map[string]string{"log": ""}), "log")
		h.setenv(workerLogVariable, workerLog)

		h.setUp()
		stderr := h.useEveryCommand()
		require.Zero(t, countAttempts(t))

		h.run("config", "set", "qdrant_binary", qdranttest.Binary(t))
		h.answer()
		withQdrant := countAttempts(t)
		assert.Positive(t, withQdrant.connections)
		assert.Zero(t, withQdrant.unroutable+withQdrant.datagrams)

		h.refuses("Cannot reach hub.invalid to download .*; check your internet connection", "setup", "--model", "smollm2-135m")
		assert.Positive(t, countAttempts(t).datagrams, "a lookup would have been counted")

		h.requirePrivate()
		h.requireTextOnlyInLibrary()
		assert.NotContains(t, stderr, secret)
		logged := string(ok(os.ReadFile(workerLog))(t))
		assert.Contains(t, logged, "llama")
		assert.NotRegexp(t, secret+"|spare key", logged)
	})
}

// useEveryCommand returns what they wrote to standard error.
func (h *home) useEveryCommand() (stderr string) {
	t := h.t
	t.Helper()
	prints := func(pattern string, args ...string) {
		t.Helper()
		got := h.run(args...)
		assert.Regexp(t, pattern, got.stdout, "%q", args)
		stderr += got.stderr
	}
	stories, archive := ownStories(t), filepath.Join(t.TempDir(), "all.zip")

	prints("(?s)(added.*){3}", "add", stories)
	prints(secret, "show", "The Goat")
	prints("copper kettle", "search", question)
	prints("Reader", "rename", "The Comet", "Reader")
	prints("shortlist", "label", "The Goat", "shortlist")
	prints("The Goat", "list", "--label", "shortlist")
	prints("tales", "watch", stories)
	prints("^$", "unwatch", stories)

	prints("2 of 2 sections", "read-ahead", "The Goat")
	prints(`"read_ahead":true`, "ask", "--save", "--json", question)
	prints("Written from all", "ask", "Summarise The Loaves")
	prints("(?s)Reader.*The Goat.*The Loaves", "ask", "--each", "Who is the main character?")
	prints("spare key", "chats", "export", lines[story.Chat](h, "chats")[0].ID)

	prints("%", "classify", filepath.Join(stories, "comet.md"))
	prints("2 genres", "genres", "train", "--no-tuning", lesson(t))
	prints("set by you", "tag", "The Goat", "sea story")
	prints("sea story", "genres", "export", "-")

	prints("Added", "models", "add", tinymodel.Llama(t), "--name", "other", "--precision", "f16")
	prints("Now using", "models", "use", otherChatModel)
	prints("Removed", "models", "remove", chatModel)
	prints("Ready", "setup")
	prints("Poisson arrivals", "bench", "batching", "--repeats", "1", "--arrivals", "2", "--out", t.TempDir())

	prints("3 stories and 1 chat", "export", archive)
	prints("Reader", "remove", "Reader")
	prints("added.*Reader", "add", archive)
	prints("Nothing is waiting", "repair")
	prints("(?s)(added.*){9}", append([]string{"add"}, oneOfEachFormat(t)...)...)
	return stderr
}

func oneOfEachFormat(t *testing.T) []string {
	t.Helper()
	// A page that a browser would fetch things for.
	const page = `<html><head><link rel="stylesheet" href="http://hub.invalid/a.css"></head><body><img src="http://hub.invalid/a.png"><p>%s</p></body></html>`
	made := writeFolder(t, map[string]string{
		"owl.txt":   "An owl kept a goat in a barn.",
		"eel.html":  strings.Replace(page, "%s", "An eel kept a frog in a pond.", 1),
		"hare.csv":  "title,text\nHare,A hare kept a tortoise waiting.",
		"fox.jsonl": `{"title": "Fox", "text": "A fox kept away from the grapes."}`,
	})
	writeEPUB(t, filepath.Join(made, "crow.epub"), strings.Replace(page, "%s", "A crow kept a cheese in its beak.", 1))
	paths := filesIn(t, made)
	for _, name := range []string{"pdf/pdflatex-4-pages.pdf", "docx/paragraphs_and_tables.docx", "odt/libreoffice-trivial.odt", "rtf/sample_3.rtf"} {
		paths = append(paths, testenv.Data(t, "formats", name))
	}
	return paths
}
