package understand_test

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/library"
	"storyshelf/backend/story"
)

const questions = "../../lab/eval/questions"

var wordingsFile = flag.String("wordings", "shelf-tune.jsonl", "the wordings to score, in "+questions)

func TestWordingsAboutAShelfGetTheRightResult(t *testing.T) {
	t.Parallel()
	wordings, err := quiz.ReadWordings(os.DirFS(questions), *wordingsFile)
	require.NoError(t, err)
	s := specimenShelf(t)
	right, misleading := 0, 0
	for _, w := range wordings {
		var earlier []story.Turn
		q := story.Question{Text: w.Earlier}
		if w.Story != "" {
			q.Scope = only(w.Story)
		}
		if w.Earlier != "" {
			earlier = append(earlier, turn(t, s, q, ""))
		}
		q.Text = w.Text
		got := read(t, s, q, earlier...)
		fault := faultIn(got, w, titlesOn(t, s))
		switch {
		case fault == "":
			right++
		case misleads(got, w):
			misleading++
			t.Logf("MISLEADS: %s: %s", w.Text, fault)
		default:
			t.Logf("misses: %s: %s", w.Text, fault)
		}
	}
	t.Logf("%d of %d are right, and %d mislead", right, len(wordings), misleading)
	assert.GreaterOrEqual(t, float64(right), 0.96*float64(len(wordings)))
	assert.LessOrEqual(t, float64(misleading), 0.015*float64(len(wordings)))
}

// misleads reports whether a wrong reading states a number or a list as fact, or leaves one to the chat model.
func misleads(got understand.Intent, w quiz.Wording) bool {
	isExact := func(route story.Route, match understand.Match) bool {
		return route == story.RouteCatalogue || route == story.RouteMentions && match != understand.MatchMeaning
	}
	isWritten := slices.Contains([]story.Route{story.RoutePassages, story.RouteSummary, story.RouteCompare, story.RouteMore}, got.Route)
	return got.Settled == nil && (isExact(got.Route, got.Match) || isWritten && isExact(w.Route, w.Match))
}

func faultIn(got understand.Intent, w quiz.Wording, all []string) string {
	declined := got.Settled != nil && got.Route != story.RouteHelp
	switch {
	case declined && w.Stories != nil && len(w.Stories) == 0 && !strings.HasPrefix(got.Settled.Text, "I cannot"):
		return "" // It says that the shelf has no such title or author.
	case declined && !w.Declined:
		return fmt.Sprintf("%s: %.70s", got.Route, got.Settled.Text)
	case declined:
		return ""
	case w.Declined || got.Route != w.Route || w.Route == story.RouteCatalogue && resultOf(got.Facts.Ask) != resultOf(w.Fact):
		return fmt.Sprintf("read as %s %s, for %s %s", got.Route, got.Facts.Ask, w.Route, w.Fact)
	case w.Most > 0 && got.Facts.Most != w.Most, got.Like != w.Like, w.Chapters != nil && got.Chapters != story.Chapters{First: w.Chapters[0], Last: w.Chapters[1]}:
		return fmt.Sprintf("the first %d, like “%s”, chapters %v", got.Facts.Most, got.Like, got.Chapters)
	case w.Route == story.RouteMentions && (got.Match != w.Match || got.Match != understand.MatchMeaning && bare(got.Text) != bare(w.Subject)):
		return fmt.Sprintf("looks for “%s” by %s", got.Text, got.Match)
	case w.Route == story.RouteHelp, w.Route == story.RouteMore, w.Like != "" && w.Stories == nil:
		return ""
	}
	about, wanted := got.Scope.Stories, w.Stories
	if len(about) == 0 && !got.Scope.None {
		about = all
	}
	if wanted == nil {
		wanted = map[bool][]string{true: all, false: {w.Story}}[w.Story == ""]
	}
	// A question about events finds its story by searching, and needs only not to rule it out.
	lacks := slices.ContainsFunc(wanted, func(title string) bool { return !slices.Contains(about, title) })
	if lacks || len(about) != len(wanted) && w.Route != story.RoutePassages && w.Like == "" {
		return fmt.Sprintf("is about %d stories, for %d: %v", len(about), len(wanted), got.Chips)
	}
	return ""
}

// resultOf is the same for a count and a list, as either answer gives both.
func resultOf(fact understand.Fact) understand.Fact {
	return cmp.Or(map[understand.Fact]understand.Fact{understand.FactCount: understand.FactList}[fact], fact)
}

func bare(subject string) string {
	return strings.Join(slices.DeleteFunc(terms.Words(subject), func(word string) bool { return word == "the" || word == "a" }), " ")
}

func titlesOn(t *testing.T, s *library.Library) (titles []string) {
	t.Helper()
	all, err := s.Stories(t.Context())
	require.NoError(t, err)
	for _, one := range all {
		titles = append(titles, one.Title)
	}
	return titles
}

// specimenShelf is a library whose stories have their titles for ids.
func specimenShelf(t *testing.T) *library.Library {
	t.Helper()
	data := testenv.Data(t)
	stored := emptyLibrary(t)
	manifest, err := os.ReadFile(filepath.Join(questions, "shelf.jsonl"))
	require.NoError(t, err)
	for line := range strings.Lines(string(manifest)) {
		var entry struct {
			story.Story
			File     string
			Chapters int
		}
		require.NoError(t, json.Unmarshal([]byte(line), &entry))
		text, err := os.ReadFile(filepath.Join(data, entry.File))
		require.NoError(t, err)
		doc := story.Document{Story: entry.Story, Text: string(text)}
		doc.ID, doc.Words = doc.Title, terms.Count(doc.Text)
		// Only the number of chapters bears on a wording, so all but the last are a line long.
		for start, left := 0, max(1, entry.Chapters); left > 0; left-- {
			end := map[bool]int{true: len(text), false: start + strings.IndexByte(doc.Text[start:], '\n') + 1}[left == 1]
			doc.Chapters, start = append(doc.Chapters, story.Chapter{Span: story.Span{Start: start, End: end}}), end
		}
		_, _, err = stored.Save(t.Context(), doc, split.Passages(doc), nil)
		require.NoError(t, err)
		require.NoError(t, stored.SetTags(t.Context(), []string{doc.ID}, doc.Genres))
		require.NoError(t, stored.Label(t.Context(), []string{doc.ID}, doc.Labels, nil))
		require.NoError(t, stored.Mark(t.Context(), []string{doc.ID}, entry.State))
	}
	return stored
}

func emptyLibrary(t *testing.T) *library.Library {
	t.Helper()
	stored, err := library.Open(t.Context(), filepath.Join(t.TempDir(), "library.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, stored.Close()) })
	return stored
}
