package answer

import (
	"context"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// correction names who did what the question lays to somebody else. To contradict a reader wrongly is worse than
// to miss their slip, so the chat model must name whom the reader model found, and not whom the question did.
func (r reading) correction(ctx context.Context, d *dialogue) (string, error) {
	if r.Doubt == nil {
		return "", nil
	}
	part := r.Parts[0]
	completion, err := d.ask(ctx, r.asking(r.Doubt.Question, phrase, ""), unseen)
	doer := terms.Content(completion.Text).Without(terms.Content(part.Deed))
	isNamed := func(person story.Character) bool {
		return slices.ContainsFunc(append([]string{person.Name}, person.Aliases...), func(name string) bool { return terms.Content(name).ShareIn(doer) == 1 })
	}
	if at := slices.IndexFunc(r.Doubt.Others, isNamed); at >= 0 && !isNamed(r.Doubt.Named) {
		return "It was " + r.Doubt.Others[at].Name + ", not " + part.Subject + ".", err
	}
	return "", err
}
