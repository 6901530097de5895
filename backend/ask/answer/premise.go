package answer

import (
	"context"
	"slices"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// otherDoer names who did what the question lays to somebody else, if the chat model finds whom the reader model did.
// To contradict a reader wrongly is worse than to miss their slip, so it is sure only if that model also denies the premise.
func (r reading) otherDoer(ctx context.Context, d *dialogue) (name string, sure bool, err error) {
	if r.Doubt == nil {
		return "", false, nil
	}
	part := r.Parts[0]
	completion, err := d.ask(ctx, r.asking(r.Doubt.Question, phrase, ""), unseen)
	doer := terms.Content(completion.Text).Without(terms.Content(part.Deed))
	isNamed := func(person story.Character) bool {
		return slices.ContainsFunc(append([]string{person.Name}, person.Aliases...), func(name string) bool { return terms.Content(name).ShareIn(doer) == 1 })
	}
	at := slices.IndexFunc(r.Doubt.Others, isNamed)
	if at < 0 || isNamed(r.Doubt.Named) || err != nil {
		return "", false, err
	}
	before, after, err := r.leanings(ctx, d, "Did "+part.Subject+" "+part.Deed+"?")
	return r.Doubt.Others[at].Name, after <= before, err
}
