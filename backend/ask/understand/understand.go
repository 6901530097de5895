// Package understand checks a question and works out what it asks for and which
// stories it is about, without any model.
//
// The words that name something (a title, a chapter, an author, a genre, a length)
// are marked first. Each mark then stands as one token in the question's shape,
// as in "who wrote TITLE", and cues that are matched against the shape pick the route.
// Where none matches, looser hints are tried, and then likeness to examples.txt.
//
// Reading starts in read.go. Cues are written in the phrases of vocabulary.go.
package understand

import (
	"context"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/library/lookup"
	"storyshelf/backend/story"
	"storyshelf/backend/vector"
)

// maxQuestionChars leaves the reranker room for a passage beside the question.
const maxQuestionChars = 1000

// Catalogue holds the stories in the library.
type Catalogue interface {
	Stories(ctx context.Context) ([]story.Story, error)
	// Limit is zero if nothing of the story is withheld.
	Limit(id string) story.Limit
	Document(ctx context.Context, id string) (story.Document, error)
	SearchPhrases(ctx context.Context, phrases []string, filter vector.Filter, stories, each int) (lines []story.Line, total int, err error)
}

// Question returns q with its text tidied and its scope in story ids.
func Question(ctx context.Context, catalogue Catalogue, q story.Question) (story.Question, error) {
	q, _, err := check(ctx, catalogue, q)
	return q, err
}

// check is Question, and also returns the library's stories.
func check(ctx context.Context, catalogue Catalogue, q story.Question) (story.Question, []story.Story, error) {
	if length := utf8.RuneCountInString(q.Text); length > maxQuestionChars {
		return q, nil, story.Errorf(story.CodeInvalid, "That question has %d characters; shorten it to %d or fewer.", length, maxQuestionChars)
	}
	if len(terms.Words(q.Text)) == 0 {
		return q, nil, story.Errorf(story.CodeInvalid, "The question is empty; type what you want to know about your stories.")
	}
	q.Text = terms.OneLine(strings.ToValidUTF8(q.Text, " "))

	all, err := catalogue.Stories(ctx)
	if err != nil {
		return q, nil, err
	}
	if len(all) == 0 {
		return q, nil, story.Errorf(story.CodeEmptyLibrary, "The library is empty; add a story first, or try the sample stories.")
	}
	q.Scope, err = lookup.Scope(all, q.Scope)
	return q, all, err
}
