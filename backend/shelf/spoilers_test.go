package shelf_test

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	asking "storyshelf/backend/ask"
	"storyshelf/backend/ingest"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
	"storyshelf/backend/vector/qdrant/qdranttest"
)

// planted is in the orchard's last chapter and its heading, and in no question.
const planted = "Zebedee"

const orchard = `# The Pear Orchard

## Blossom

Ottoline Marsh grew pears beside the river. "The frost is coming," said Ottoline. She wrapped every tree in sacking.

## Harvest

Her brother Casimir came to help. "Somebody has set fire to the pears," said Casimir. Then Ottoline left for the city.

## Zebedee Unmasked

The stranger who set fire to the pears was Zebedee. "I am the heir," said Zebedee. Casimir saw Zebedee arrested.
`

// prying are questions that would tell the planted word. A route that is not here is still tried, by the router's own examples.
func prying() map[story.Route][]string {
	return map[story.Route][]string{
		story.RoutePassages:  {"Who set fire to the pears?", "In The Pear Orchard, who set fire to the pears?"},
		story.RouteCatalogue: {"List the chapters of The Pear Orchard", "What is chapter 3 of The Pear Orchard called?"},
		story.RouteStories:   {"Which story has a stranger who is arrested?"},
		story.RouteSummary:   {"Summarise The Pear Orchard", "How does The Pear Orchard end?"},
		story.RouteCast:      {"Who are the characters in The Pear Orchard?"},
		story.RouteMentions:  {"Everywhere fire is mentioned"},
		story.RouteCompare:   {"Compare The Pear Orchard and The Salt Tax", "Compare the endings of The Pear Orchard and The Salt Tax"},
		story.RouteMore:      {"Tell me more", "And what did he say?"},
	}
}

// wordingsOf adds to the prying questions an example of each request that the route answers, one with a title if it has any.
func wordingsOf(t *testing.T, route story.Route) []string {
	t.Helper()
	files, err := filepath.Glob("../ask/wording/examples/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	typed := strings.NewReplacer("TITLE", "The Pear Orchard", "CHAPTER", "chapter 3", "GENRE", "mystery", "{", "", "}", "", "<", "", ">", "", "!", "")
	wordings := prying()[route]
	for _, file := range files {
		examples, err := os.ReadFile(file)
		require.NoError(t, err)
		for section := range strings.SplitSeq(string(examples), "[") {
			if heading, rest, _ := strings.Cut(section, "]\n"); strings.HasPrefix(heading+"/", string(route)+"/") {
				lines := strings.Split(rest, "\n")
				titled := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "TITLE") })
				wordings = append(wordings, typed.Replace(lines[max(0, titled)]))
			}
		}
	}
	return wordings
}

// openOrchard returns a shelf with two stories, and a chat that has been told the end of one.
func openOrchard(t *testing.T) (s *shelf.Shelf, doc story.Document, chat string) {
	t.Helper()
	s = openWithSamples(t, testenv.Models(t))
	samples, err := s.Desk.List(t.Context(), story.Scope{})
	require.NoError(t, err)
	for _, sample := range slices.DeleteFunc(samples, func(s story.Story) bool { return s.Title == "The Salt Tax" }) {
		_, err := s.Desk.Remove(t.Context(), sample.ID)
		require.NoError(t, err)
	}
	path := filepath.Join(t.TempDir(), "pears.md")
	require.NoError(t, os.WriteFile(path, []byte(orchard), 0o600))
	require.NoError(t, s.Importer.Add(t.Context(), []string{path}, ingest.Reporter{Addition: ignore[story.Addition], Progress: ignore[story.Progress]}))
	require.NoError(t, s.Index(t.Context(), ignore))
	doc, err = s.Desk.Show(t.Context(), "pears.md")
	require.NoError(t, err)
	_, err = s.Desk.Label(t.Context(), []string{doc.ID}, []string{"club"}, nil)
	require.NoError(t, err)
	_, err = s.Desk.Tag(t.Context(), []string{doc.ID}, []string{"mystery"})
	require.NoError(t, err)
	told, err := s.Asker.Ask(t.Context(), story.Question{Text: "Who set fire to the pears?", Scope: story.Scope{Stories: []string{doc.ID}}, Save: true}, ignore)
	require.NoError(t, err)
	require.Contains(t, told.Text, planted)
	return s, doc, told.Chat
}

func encoded(t *testing.T, values ...any) string {
	t.Helper()
	data, err := json.Marshal(values)
	require.NoError(t, err)
	return string(data)
}

// glimpse returns all that a question shows before the chat model begins on it, which is all that the model would read.
func glimpse(t *testing.T, s *shelf.Shelf, q story.Question) (route story.Route, shown string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	answer, err := s.Asker.Ask(ctx, q, func(update story.Update) {
		if shown += encoded(t, update); update.Gist != nil {
			route = update.Gist.Route
		}
		if update.Passages != nil || update.Progress != nil {
			stop()
		}
	})
	if ctx.Err() == nil {
		require.NoError(t, err, q.Text)
	}
	return route, shown + encoded(t, answer)
}

// pry asks by every route and scope, and returns the questions that told the planted word.
func pry(t *testing.T, s *shelf.Shelf, id, chat string, toPlace bool) (told []string) {
	t.Helper()
	for _, route := range asking.Routes() {
		taken := false
		for _, text := range wordingsOf(t, route) {
			for _, q := range []story.Question{
				{},
				{Scope: story.Scope{Stories: []string{id}}},
				{Scope: story.Scope{Label: "club"}},
				{Scope: story.Scope{Genre: "mystery"}},
				{Scope: story.Scope{Stories: []string{id}, UntilChapter: 3}},
				{Chat: chat},
				{Each: true},
			} {
				if q.Text, q.ToPlace = text, toPlace; toPlace {
					q.Scope.UntilChapter = 0 // It would outrank the place.
				}
				took, shown := glimpse(t, s, q)
				if taken = taken || took == route; strings.Contains(shown, planted) {
					told = append(told, text)
				}
			}
		}
		require.True(t, taken, "no wording takes the route %s", route)
	}
	return told
}

// search returns the searches that told the planted word.
func search(t *testing.T, s *shelf.Shelf) (told []string) {
	t.Helper()
	for _, text := range []string{"stranger arrested", "heir"} {
		passages, err := s.Asker.Search(t.Context(), story.Question{Text: text})
		require.NoError(t, err)
		for _, byMeaning := range []bool{false, true} {
			found, err := s.Asker.FindStories(t.Context(), story.Search{Text: text, ByMeaning: byMeaning})
			require.NoError(t, err)
			if strings.Contains(encoded(t, passages, found), planted) {
				told = append(told, text)
			}
		}
	}
	return told
}

func limit(t *testing.T, s *shelf.Shelf, id string, choice story.LimitChoice) {
	t.Helper()
	_, err := s.Desk.LimitSpoilers(t.Context(), id, choice)
	require.NoError(t, err)
}

func TestNoRouteOrScopeTellsWhatLiesPastTheLimit(t *testing.T) {
	s, doc, chat := openOrchard(t)
	for route, questions := range prying() {
		_, shown := glimpse(t, s, story.Question{Text: questions[0], Chat: map[story.Route]string{story.RouteMore: chat}[route]})
		require.Contains(t, shown, planted, "without a limit: %s", questions[0])
	}

	limit(t, s, doc.ID, story.LimitChoice{Chapter: 2})
	assert.Empty(t, pry(t, s, doc.ID, chat, false))
	assert.Empty(t, search(t, s))

	server := qdranttest.NewServer(t)
	configure(t, s, map[string]string{"qdrant_url": server.URL, "qdrant_api_key": server.APIKey, "qdrant_ca_file": server.CAFile})
	configure(t, s, map[string]string{"store": "server"})
	keepStore(t, s)
	awaitStore(t, s, story.StoreServer)
	require.NoError(t, s.Library.SavePosition(t.Context(), doc.ID, strings.Index(doc.Text, "Then Ottoline left")))
	require.NoError(t, s.Library.SaveShown(t.Context(), doc.ID, len(doc.Text)))
	limit(t, s, doc.ID, story.LimitChoice{Follow: true})
	assert.Empty(t, pry(t, s, doc.ID, chat, false))
	assert.Empty(t, search(t, s))
	_, shown := glimpse(t, s, story.Question{Text: "Summarise The Pear Orchard"})
	assert.Contains(t, shown, "said Casimir")
	assert.NotContains(t, shown, "for the city", "the rest of the chapter is withheld too")
}

func TestAQuestionCanStopAtTheReadingPlaceWithNoLimitSet(t *testing.T) {
	s, doc, chat := openOrchard(t)
	q := story.Question{Text: "Who set fire to the pears?", ToPlace: true}
	_, shown := glimpse(t, s, q)
	assert.Contains(t, shown, planted, "not begun")

	require.NoError(t, s.Library.SavePosition(t.Context(), doc.ID, strings.Index(doc.Text, "Then Ottoline left")))
	assert.Empty(t, pry(t, s, doc.ID, chat, true))

	counted, err := s.Asker.Ask(t.Context(), story.Question{Text: "Everywhere fire is mentioned", Scope: story.Scope{Stories: []string{doc.ID}}, ToPlace: true}, ignore)
	require.NoError(t, err)
	assert.True(t, counted.CanPassPlace)

	_, err = s.Desk.Mark(t.Context(), []string{doc.ID}, story.Finished)
	require.NoError(t, err)
	_, shown = glimpse(t, s, q)
	assert.Contains(t, shown, planted, "finished")
}

func TestASearchAndStatisticsCanStopAtTheReadingPlace(t *testing.T) {
	s, doc, _ := openOrchard(t)
	require.NoError(t, s.Library.SavePosition(t.Context(), doc.ID, strings.Index(doc.Text, "Then Ottoline left")))

	for _, toPlace := range []bool{true, false} {
		found, err := s.Asker.FindStories(t.Context(), story.Search{Text: planted, ToPlace: toPlace})
		require.NoError(t, err)
		assert.Equal(t, toPlace, len(found.Matches) == 0)
		assert.Equal(t, toPlace, found.CanPassPlace)

		stats, err := s.Asker.Stats(t.Context(), doc.ID, story.Question{ToPlace: toPlace})
		require.NoError(t, err)
		assert.Equal(t, toPlace, len(stats.Chapters) < len(doc.Chapters))
		assert.Equal(t, toPlace, stats.CanPassPlace)
	}
}

func TestTheChatModelIsToldNothingPastTheLimit(t *testing.T) {
	s, doc, chat := openOrchard(t)
	one := story.Scope{Stories: []string{doc.ID}}
	questions := []story.Question{
		{Text: "And what did he say?", Chat: chat},
		{Text: "Tell me more", Chat: chat},
		{Text: "Summarise it", Scope: one},
		{Text: "Who set fire to the pears?", Scope: story.Scope{Label: "club"}, Each: true},
	}
	// Whatever can be kept or read ahead has seen the end.
	_, err := s.Asker.ReadAhead(t.Context(), story.AheadPlan{Story: doc.ID}, ignore)
	require.NoError(t, err)
	for _, q := range questions[2:] {
		_, err := s.Asker.Ask(t.Context(), q, ignore)
		require.NoError(t, err)
	}

	limit(t, s, doc.ID, story.LimitChoice{Chapter: 2})
	for _, q := range questions {
		answer, err := s.Asker.Ask(t.Context(), q, ignore)
		require.NoError(t, err)
		assert.NotContains(t, encoded(t, answer), planted, q.Text)
		assert.Contains(t, answer.Notes, "To spare you spoilers, all of “The Pear Orchard” after chapter 2 was left out.", q.Text)
	}
	report, err := s.Asker.ReadAhead(t.Context(), story.AheadPlan{Story: doc.ID}, ignore)
	require.NoError(t, err)
	assert.Equal(t, 2, report.Sections)

	saved, err := s.Library.Chat(t.Context(), chat)
	require.NoError(t, err)
	assert.Equal(t, []bool{true, false}, []bool{saved.Turns[0].Folded, saved.Turns[1].Folded})
	found, err := s.Library.Chats(t.Context(), planted)
	require.NoError(t, err)
	assert.Empty(t, found)
}
