package understand_test

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"storyshelf/backend/ask/catalogue"
	"storyshelf/backend/ask/spoiler"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// shelf is a catalogue in memory. A story with no headings given has five chapters.
type shelf struct {
	spoiler.Library // of which understanding needs only the methods below
	stories         []story.Story
	texts           map[string]string
	headings        map[string][]string
}

func (s shelf) Stories(context.Context) ([]story.Story, error) { return s.stories, nil }

func (s shelf) Document(_ context.Context, id string) (story.Document, error) {
	found, err := lookup.Story(s.stories, id)
	doc := story.Document{Story: found}
	for _, heading := range s.headings[id] {
		doc.Chapters = append(doc.Chapters, story.Chapter{Title: heading})
	}
	if doc.Chapters == nil {
		doc.Chapters = slices.Repeat([]story.Chapter{{Title: "Unmasking"}}, 5)
	}
	for i := range doc.Chapters {
		doc.Text, doc.Chapters[i].Span = doc.Text+".", story.Span{Start: i, End: i + 1}
	}
	return doc, err
}

func (s shelf) Contents(ctx context.Context, id string) (story.Contents, error) {
	doc, err := s.Document(ctx, id)
	return story.Contents{Chapters: doc.Chapters, Length: len(doc.Text)}, err
}

func (shelf) Queue(context.Context) (story.Queue, error)    { return story.Queue{}, nil }
func (shelf) Limits(context.Context) ([]story.Limit, error) { return nil, nil }
func (shelf) Limit(string) story.Limit                      { return story.Limit{} }

func (s shelf) Writes(_ context.Context, phrase string, filter vector.Filter) (bool, error) {
	for id, text := range s.texts {
		if (len(filter.StoryIDs) == 0 || slices.Contains(filter.StoryIDs, id)) && strings.Contains(text, strings.ToLower(phrase)) {
			return true, nil
		}
	}
	return false, nil
}

func titled(titles ...string) shelf {
	var s shelf
	for _, title := range titles {
		s.stories = append(s.stories, story.Story{ID: title, Title: title})
	}
	return s
}

func smallShelf() shelf {
	s := shelf{
		stories: []story.Story{
			{ID: "prince", Title: "Happy Prince", Author: "Oscar Wilde", Words: 3500, State: story.Finished, Genres: []string{"fantasy"}},
			{ID: "giant", Title: "The Selfish Giant", Author: "Oscar Wilde", Words: 1600, Genres: []string{"fantasy", "children's"}, Labels: []string{"To read"}},
			{ID: "cat", Title: "The Black Cat", Author: "Edgar Allan Poe", Words: 3900, State: story.Finished, Labels: []string{"shortlist"}, Genres: []string{"horror"}, RowID: "457580"},
			{ID: "usher", Title: "The Fall of the House of Usher", Author: "Edgar Allan Poe", Words: 7000, Genres: []string{"horror"}},
			{ID: "hound", Title: "The Hound of the Baskervilles", Author: "Arthur Conan Doyle", Words: 59000, State: story.Reading, Labels: []string{"shortlist"}, Genres: []string{"mystery"}},
			{ID: "peter", Title: "The Tale of Peter Rabbit", Words: 950},
			{ID: "snow", Title: "The Snow Man", Words: 1800},
			{ID: "pot", Title: "The Teapot", Words: 600},
			{ID: "why", Title: "Why", Words: 100},
			{ID: "home", Title: "Home", Words: 100},
			{ID: "one", Title: "Winter Draft", Words: 100},
			{ID: "two", Title: "Winter Draft", Words: 200},
		},
		texts: map[string]string{"hound": "watson met stapleton and holmes in coombe tracey, far from baker street and new york. a black cat sat there."},
	}
	for i, one := range s.stories {
		s.stories[i].State = cmp.Or(one.State, story.Unread)
	}
	return s
}

func only(ids ...string) story.Scope { return story.Scope{Stories: ids} }

func read(t *testing.T, s spoiler.Library, q story.Question, earlier ...story.Turn) understand.Intent {
	t.Helper()
	view, err := spoiler.Open(t.Context(), s, nil, q, earlier)
	require.NoError(t, err)
	intent, err := understand.Read(t.Context(), view, q, view.Recall(earlier))
	require.NoError(t, err, q.Text)
	return intent
}

// turn is a question as it is saved once it has been answered.
func turn(t *testing.T, s spoiler.Library, q story.Question, said string, earlier ...story.Turn) story.Turn {
	t.Helper()
	intent := read(t, s, q, earlier...)
	answer := story.Answer{Kind: story.KindPassages, Text: said}
	if intent.Route == story.RouteCatalogue {
		var err error
		answer, err = catalogue.Answer(t.Context(), s, intent)
		require.NoError(t, err)
	}
	if intent.Settled != nil {
		answer = *intent.Settled
	}
	answer.Route, answer.Scope = intent.Route, intent.Scope
	return story.Turn{Question: q, Answer: answer}
}
