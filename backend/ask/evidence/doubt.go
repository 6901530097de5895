package evidence

import (
	"context"
	"slices"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/tracing"
	"storyshelf/backend/story"
)

// Doubt asks the reader model who did the deed in a "Why did X do it?", and returns nil unless it names only others.
func (f Finder) Doubt(ctx context.Context, found Found) (*query.Doubt, error) {
	ctx, end := tracing.Stage(ctx, story.StageSelect)
	defer end()
	part := found.Query.Parts[0]
	if f.Reader == nil || part.Deed == "" || len(found.Query.Parts) > 1 || len(found.Evidence) == 0 {
		return nil, nil
	}
	book := found.Rankings[0][0].skim.book
	named, known := book.Person(part.Subject)
	if !known {
		return nil, nil
	}
	doubt := query.Doubt{Question: "Who did " + part.Deed + "?", Named: named}
	var asked []string // whom the deed was done to, or with
	for _, name := range part.Names {
		person, _ := book.Person(name)
		asked = append(asked, person.Name)
	}
	texts := make([]string, len(found.Evidence))
	for i, passage := range found.Evidence {
		texts[i] = passage.Text
	}
	picks, err := f.Reader.Read(ctx, doubt.Question, texts)
	for i, pick := range picks {
		passage := found.Evidence[i]
		if pick.Margin < 0 || passage.StoryID != book.ID {
			continue
		}
		for _, person := range book.PeopleIn(story.Span{Start: passage.Start + pick.Start, End: passage.Start + pick.End}) {
			if person.Name == named.Name {
				return nil, err
			}
			if !slices.Contains(asked, person.Name) {
				doubt.Others = append(doubt.Others, person)
			}
		}
	}
	if len(doubt.Others) == 0 {
		return nil, err
	}
	return &doubt, err
}
