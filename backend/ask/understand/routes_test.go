package understand_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/testenv"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

func TestEachWordingTakesItsRoute(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile("testdata/wordings.txt")
	require.NoError(t, err)
	var (
		route string
		scope story.Scope
	)
	for line := range strings.Lines(string(file)) {
		switch line = strings.TrimSpace(line); line[0] {
		case '#':
		case '[':
			heading := strings.Fields(strings.Trim(line, "[]"))
			route, scope = heading[0], only(heading[min(2, len(heading)):]...)
		default:
			intent := read(t, smallShelf(), story.Question{Text: line, Scope: scope})
			assert.EqualValues(t, route, intent.Route, line)
			if intent.Route == story.RoutePassages {
				assert.Nil(t, intent.Settled, line)
			}
		}
	}
}

func TestTheTuningWordingsTakeTheirRoutes(t *testing.T) {
	t.Parallel()
	wordings, err := quiz.ReadWordings(os.DirFS("../../lab/eval/questions"), "wordings-tune.jsonl")
	require.NoError(t, err)
	titles := []string{
		"The Roly Poly Pudding", "Thumbelina", "The Tale Of Peter Rabbit", "The Fir Tree", "The Bunyip", "East Of Sun And West Of Moon", "Pinkel Thief",
		"The Flying Trunk", "Soria Moria Castle", "Brave Tin Soldier", "The Snow Man", "Swan Maiden", "The Celestial Sisters",
	}
	for _, w := range wordings {
		if w.Story != "" && !slices.Contains(titles, w.Story) {
			titles = append(titles, w.Story)
		}
	}
	s := titled(titles...)
	for _, w := range wordings {
		q := story.Question{Text: w.Earlier}
		if w.Story != "" {
			q.Scope = only(w.Story)
		}
		var earlier []story.Turn
		if w.Earlier != "" {
			earlier = append(earlier, turn(t, s, q, ""))
		}
		q.Text = w.Text
		intent := read(t, s, q, earlier...)
		assert.Equal(t, w.Route, intent.Route, w.Text)
		if w.FollowUp != nil {
			assert.Equal(t, *w.FollowUp, intent.FollowUp, w.Text)
		}
	}
}

func TestQuestionsAboutWhatHappensStayOnPassages(t *testing.T) {
	t.Parallel()
	folder := os.DirFS(testenv.Data(t, "fairytaleqa", "train"))
	questions, err := quiz.Read(folder)
	require.NoError(t, err)
	var s shelf
	for _, q := range questions {
		if !slices.ContainsFunc(s.stories, func(known story.Story) bool { return known.ID == q.Story }) {
			s.stories = append(s.stories, story.Story{ID: q.Story, Title: strings.ReplaceAll(strings.TrimSuffix(q.Story, ".txt"), "-", " ")})
		}
	}
	const everyNth = 10
	var strayed []string
	for i := 0; i < len(questions); i += everyNth {
		q := questions[i]
		for _, scope := range []story.Scope{{}, only(q.Story)} {
			intent := read(t, s, story.Question{Text: q.Text, Scope: scope})
			if intent.Route != story.RoutePassages || intent.Settled != nil || len(intent.Chips) > 0 && !slices.Contains(intent.Scope.Stories, q.Story) {
				strayed = append(strayed, q.Text)
			}
		}
	}
	assert.Less(t, float64(len(strayed)), 0.005*float64(2*len(questions)/everyNth), strayed)
}

func TestQuestionsAboutANovelAreNotTakenForOnesAboutTheShelf(t *testing.T) {
	t.Parallel()
	folder := testenv.Data(t, "narrativeqa", "dev")
	asked, err := quiz.ReadFile(os.DirFS(questions), "typed-tune.jsonl")
	require.NoError(t, err)
	public, err := quiz.Read(os.DirFS(folder))
	require.NoError(t, err)
	stored, tuning := emptyLibrary(t), map[string]bool{}
	for _, q := range asked {
		if !tuning[q.Story] {
			text, err := os.ReadFile(filepath.Join(folder, "stories", q.Story))
			require.NoError(t, err)
			doc := story.Document{Text: string(text), Chapters: []story.Chapter{{Span: story.Span{End: len(text)}}}}
			doc.ID, doc.Title, tuning[q.Story] = q.Story, strings.ReplaceAll(strings.TrimSuffix(q.Story, ".txt"), "-", " "), true
			_, _, err = stored.Save(t.Context(), doc, split.Passages(doc), nil)
			require.NoError(t, err)
		}
	}
	asked = append(asked, slices.DeleteFunc(public, func(q quiz.Question) bool { return !tuning[q.Story] })...)
	var strayed []string
	for _, q := range asked {
		intent := read(t, stored, story.Question{Text: q.Text, Scope: only(q.Story)})
		if intent.Route != story.RoutePassages || intent.Settled != nil {
			strayed = append(strayed, string(intent.Route)+": "+q.Text)
		}
	}
	assert.Less(t, float64(len(strayed)), 0.01*float64(len(asked)), strayed)
}
