// Package understand checks a question and works out which stories it is
// about, without the chat model.
package understand

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// maxQuestionChars leaves the reranker room for a passage beside the question.
const maxQuestionChars = 1000

// Catalogue lists the stories in the library.
type Catalogue interface {
	Stories(ctx context.Context) ([]story.Story, error)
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

// Scope returns scope with each of its stories named by id. A genre narrows them
// to those that have it, which may be none.
func Scope(all []story.Story, scope story.Scope) (story.Scope, error) {
	var ids []string
	for _, name := range scope.Stories {
		found, err := Story(all, name)
		if err != nil {
			return scope, err
		}
		if !slices.Contains(ids, found.ID) {
			ids = append(ids, found.ID)
		}
	}
	if scope.UntilChapter < 0 || scope.UntilChapter > 0 && len(ids) != 1 {
		return scope, story.Errorf(story.CodeInvalid, "A chapter limit needs exactly one story and a chapter from 1 up.")
	}
	scope.Stories = ids
	if scope.Genre = story.GenreName(scope.Genre); scope.Genre != "" {
		scope.Stories = nil
		for _, s := range all {
			if slices.Contains(s.Genres, scope.Genre) && (len(ids) == 0 || slices.Contains(ids, s.ID)) {
				scope.Stories = append(scope.Stories, s.ID)
			}
		}
	}
	return scope, nil
}

// Story finds the story with the given id, title in any letter case, or file name.
func Story(all []story.Story, name string) (story.Story, error) {
	var exact, loose []story.Story
	// Words alone are compared last, so that a typed ' finds a printed ’.
	words := terms.Words(name)
	for _, candidate := range all {
		switch {
		case candidate.ID == name:
			return candidate, nil
		case strings.EqualFold(candidate.Title, name):
			exact = append(exact, candidate)
		case len(words) > 0 && slices.Equal(terms.Words(candidate.Title), words),
			candidate.Path != "" && filepath.Base(candidate.Path) == name:
			loose = append(loose, candidate)
		}
	}
	matches := exact
	if len(matches) == 0 {
		matches = loose
	}
	switch len(matches) {
	case 0:
		return story.Story{}, story.Errorf(story.CodeUnknown, "No story has the title or id “%s”; check it against the library's list.", name)
	case 1:
		return matches[0], nil
	}
	choices := make([]string, len(matches))
	for i, match := range matches {
		choices[i] = fmt.Sprintf("%s (%s)", match.ID, match.Path)
	}
	return story.Story{}, story.Errorf(story.CodeInvalid, "%d stories are called “%s”; use one of these ids: %s.", len(matches), name, strings.Join(choices, ", "))
}
