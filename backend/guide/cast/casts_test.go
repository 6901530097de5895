package cast

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/story"
)

// strayMentions is how many mentions of somebody else make an entry two people.
const strayMentions = 3

// listedBook is one heading of testdata/casts.txt.
type listedBook struct {
	set, file string
	names     []string
	main      []bool
	bearers   map[string]int
}

func listedBooks(t *testing.T) (books []*listedBook) {
	t.Helper()
	data, err := os.ReadFile("testdata/casts.txt")
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		switch fields := strings.Fields(line); {
		case len(fields) == 0 || fields[0] == "//":
		case fields[0] == "#":
			books = append(books, &listedBook{set: fields[1], file: fields[2], bearers: map[string]int{}})
		default:
			b := books[len(books)-1]
			line, main := strings.CutPrefix(strings.TrimSpace(line), "* ")
			names := strings.Split(line, " | ")
			for _, name := range names {
				b.bearers[nameKey(name)] = len(b.names)
			}
			b.names, b.main = append(b.names, names[0]), append(b.main, main)
		}
	}
	return books
}

// tally is how a list of characters compares with the written one.
type tally struct {
	found, main, wrong, entries int
	faults                      []string
}

func (s *tally) String() string {
	return fmt.Sprintf("%d of %d main characters found, %d of %d entries wrong", s.found, s.main, s.wrong, s.entries)
}

// add takes an entry to be whoever bears most of its mentions, if that is a third of them.
func (s *tally) add(b *listedBook, text string, cast []story.Character) {
	listed := map[int]bool{}
	for _, c := range cast {
		counts, owner, other := map[int]int{}, -1, -1
		for _, mention := range c.Mentions {
			if bearer, known := b.bearers[nameKey(mention.Of(text))]; known {
				counts[bearer]++
			}
		}
		for bearer := range b.names {
			if counts[bearer] > counts[owner] {
				owner, other = bearer, owner
			} else if counts[bearer] > counts[other] {
				other = bearer
			}
		}
		fault := ""
		switch {
		case counts[owner]*3 < len(c.Mentions):
			owner, fault = -1, "nobody"
		case counts[other] >= strayMentions:
			fault = "merged with " + b.names[other]
		case listed[owner]:
			fault = "doubles " + b.names[owner]
		}
		listed[owner] = true
		if s.entries++; fault != "" {
			s.wrong++
			s.faults = append(s.faults, fmt.Sprintf("%s %q (%d): %s", c.Name, c.Aliases, len(c.Mentions), fault))
		}
	}
	for i, name := range b.names {
		if !b.main[i] {
			continue
		}
		if s.main++; listed[i] {
			s.found++
		} else {
			s.faults = append(s.faults, name+": missed")
		}
	}
}

// measure scores the pages and the chat's main characters, over the books of one set.
func measure(t *testing.T, set string) (pages, chat *tally) {
	t.Helper()
	pages, chat = &tally{}, &tally{}
	for _, b := range listedBooks(t) {
		if b.set != set {
			continue
		}
		doc := readFile(t, testenv.Data(t, strings.Split(b.file, "/")...))
		var everyone []story.Character
		for _, p := range People(doc) {
			everyone = append(everyone, p.Character)
		}
		pages.add(b, doc.Text, everyone)
		chat.add(b, doc.Text, castOf(doc, 0))
	}
	return pages, chat
}

func TestTheNovelsHaveTheirMainCharactersAndFewWrongEntries(t *testing.T) {
	for set, floor := range map[string]struct{ found, wrong float64 }{"tuning": {0.95, 0.05}, "unseen": {0.95, 0.09}} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			pages, chat := measure(t, set)
			t.Logf("pages: %v\nchat: %v", pages, chat)
			if set == "tuning" { // Reading another set's faults would make its books tuning books too.
				t.Log(strings.Join(pages.faults, "\n"))
			}
			assert.GreaterOrEqual(t, float64(pages.found)/float64(pages.main), floor.found)
			assert.LessOrEqual(t, float64(pages.wrong)/float64(pages.entries), floor.wrong)
		})
	}
}
