// Package understand checks a question and works out what it asks for and which
// stories it is about, with no encoder or chat model.
//
// Package wording tells the part that each word plays. This one settles what that means
// for a selection, a chat and a spoiler limit. Reading starts in read.go.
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
	Writes(ctx context.Context, phrase string, filter vector.Filter) (bool, error)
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
