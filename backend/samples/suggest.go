package samples

import (
	"context"
	"slices"

	"storyshelf/backend/ingest/extract"
	"storyshelf/backend/lab/quiz"
	"storyshelf/backend/story"
)

const maxSuggestions = 3

// Pattern matches the stories in FS.
const Pattern = "stories/*"

// Read returns the story in one of the files.
func Read(ctx context.Context, name string) (story.Document, error) {
	reader := extract.NewReader()
	defer reader.Close()
	return reader.ReadOne(ctx, files, "stories/"+name)
}

// Suggestions returns a few questions about those of some stories that are samples.
func Suggestions(ctx context.Context, inScope []story.Story) ([]story.Question, error) {
	// A question can be a spoiler too.
	inScope = slices.DeleteFunc(inScope, func(candidate story.Story) bool { return candidate.Path != "" || candidate.SpoilerLimit > 0 })
	questions, err := quiz.Read(files)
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
		doc, err := Read(ctx, question.Story)
		if err != nil {
			return nil, err
		}
		if at := slices.IndexFunc(inScope, func(s story.Story) bool { return s.Title == doc.Title }); at >= 0 {
			suggestions = append(suggestions, story.Question{Text: question.Text, Scope: story.Scope{Stories: []string{inScope[at].ID}}})
		}
	}
	return suggestions, nil
}
