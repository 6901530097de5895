package eval

import (
	"context"
	"slices"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

// TitleOutcome says which story a question was taken to name.
type TitleOutcome string

// The outcomes. Several stories are wrong, even with the right one among them.
const (
	TitleRight TitleOutcome = "right"
	TitleWrong TitleOutcome = "wrong_story"
	TitleNone  TitleOutcome = "no_story"
)

// TitleResult is how one question with a mistyped title went.
type TitleResult struct {
	ID      string       `json:"id"`
	Text    string       `json:"question"` // as it was asked
	Title   string       `json:"title"`
	Outcome TitleOutcome `json:"outcome"`
	Got     Reading      `json:"got"`
}

// FindByTitle asks a question of the whole library, naming its story with one typo.
func (e Exam) FindByTitle(ctx context.Context, q quiz.Question, seed uint64) (TitleResult, error) {
	own, dice := e.stories[q.Story], diceFor(q, seed)
	text := nameIn(q.Text, mistype(own.Title, dice), dice)
	intent, err := read(ctx, e.shelf, story.Question{Text: text}, nil)
	return TitleResult{q.ID, text, own.Title, titleOutcome(intent.Scope, own.ID), readingOf(intent)}, err
}

func titleOutcome(scope story.Scope, id string) TitleOutcome {
	switch {
	case scope.None || len(scope.Stories) == 0:
		return TitleNone
	case slices.Equal(scope.Stories, []string{id}):
		return TitleRight
	}
	return TitleWrong
}

// TitleReport gives the share of each outcome.
type TitleReport struct {
	Questions  int  `json:"questions"`
	Library    int  `json:"library"` // the stories that there were to choose from
	Right      Mean `json:"right"`
	WrongStory Mean `json:"wrong_story"`
	NoStory    Mean `json:"no_story"`
	Saved
}

// Add counts one more result.
func (r *TitleReport) Add(result TitleResult) {
	r.Questions++
	r.Right.tally(result.Outcome == TitleRight)
	r.WrongStory.tally(result.Outcome == TitleWrong)
	r.NoStory.tally(result.Outcome == TitleNone)
}
