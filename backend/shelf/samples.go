package shelf

import (
	"context"
	"slices"

	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/samples"
	"storyshelf/backend/story"
)

const maxSuggestions = 3

// AddSamples stores the sample stories, as Add does.
func (s *Shelf) AddSamples(ctx context.Context, report func(story.Addition)) error {
	return s.importer.AddBuiltIn(ctx, samples.FS(), "stories/*", report)
}

// Suggestions returns a few questions about the sample stories in a scope.
func (s *Shelf) Suggestions(ctx context.Context, scope story.Scope) ([]story.Question, error) {
	inScope, err := s.List(ctx, scope)
	if err != nil {
		return nil, err
	}
	// A question can be a spoiler too.
	inScope = slices.DeleteFunc(inScope, func(candidate story.Story) bool { return candidate.Path != "" || candidate.SpoilerLimit > 0 })
	questions, err := quiz.Read(samples.FS())
	if err != nil {
		return nil, err
	}

	suggestions := []story.Question{}
	asked := map[string]int{}
	for _, question := range questions {
		// The suggestions are spread over the stories, if there are enough of them.
		if len(suggestions) == maxSuggestions || asked[question.Story]*len(inScope) >= maxSuggestions {
			continue
		}
		asked[question.Story]++
		doc, err := s.reader.ReadOne(ctx, samples.FS(), "stories/"+question.Story)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(inScope, func(s story.Story) bool { return s.Title == doc.Title }); at >= 0 {
			suggestions = append(suggestions, story.Question{Text: question.Text, Scope: story.Scope{Stories: []string{inScope[at].ID}}})
		}
	}
	return suggestions, nil
}
