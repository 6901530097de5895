// Package understand checks a question and works out which stories it is
// about, without the chat model.
package understand

import (
	"context"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// maxQuestionChars leaves the reranker room for a passage beside the question.
const maxQuestionChars = 1000

// Catalogue holds the stories in the library.
type Catalogue interface {
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
}

// Question returns q with its text tidied and its scope in story ids.
func Question(ctx context.Context, catalogue Catalogue, q story.Question) (story.Question, error) {
	if length := utf8.RuneCountInString(q.Text); length > maxQuestionChars {
		return q, story.Errorf(story.CodeInvalid, "That question has %d characters; shorten it to %d or fewer.", length, maxQuestionChars)
	}
	if len(terms.Words(q.Text)) == 0 {
		return q, story.Errorf(story.CodeInvalid, "The question is empty; type what you want to know about your stories.")
	}
	q.Text = terms.OneLine(strings.ToValidUTF8(q.Text, " "))

	all, err := catalogue.Stories(ctx)
	if err != nil {
		return q, err
	}
	if len(all) == 0 {
		return q, story.Errorf(story.CodeEmptyLibrary, "The library is empty; add a story first, or try the sample stories.")
	}
	q.Scope, err = Scope(all, q.Scope)
	return q, err
}
