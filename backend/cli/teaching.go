package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/shelf"
	"storyshelf/backend/story"
)

func (c *cli) showTeaching(ctx context.Context, s *shelf.Shelf) error {
	teaching, err := s.Teacher.Teaching(ctx)
	if err != nil {
		return err
	}
	rows := [][]string{{"GENRE", "YOUR EXAMPLES", "BUILT IN"}}
	for _, genre := range teaching.Current.Genres {
		rows = append(rows, []string{genre.Name, strconv.Itoa(genre.Yours), strconv.Itoa(genre.BuiltIn)})
	}
	parts := []string{describeInUse(teaching), aligned(rows)}
	if teaching.Proposed != nil {
		parts = append(parts, describeProposal(teaching))
	}
	c.result(teaching, strings.Join(parts, "\n\n"))
	return nil
}

func describeProposal(t story.Teaching) string {
	return strings.Join([]string{
		describeClassifier("Proposed", *t.Proposed), strings.TrimSpace(describeSurprises(t) + " " + describeChanges("would change", t.Preview)),
		"Run `storyshelf genres apply` to use it, or `storyshelf genres discard`.",
	}, "\n")
}

// describeSurprises says what a proposal does beyond learning from tags, in sentences that each follow a space.
func describeSurprises(t story.Teaching) (text string) {
	if t.ProposedFrom != nil {
		text = fmt.Sprintf(" It builds on version %d, not on the one in use.", *t.ProposedFrom)
	}
	add := func(verb string, these, others []story.GenreInfo) {
		var names []string
		for _, genre := range these {
			if !slices.ContainsFunc(others, func(other story.GenreInfo) bool { return other.Name == genre.Name }) {
				names = append(names, genre.Name)
			}
		}
		if len(names) > 0 {
			text += fmt.Sprintf(" It %s %s.", verb, strings.Join(names, ", "))
		}
	}
	add("gains", t.Proposed.Genres, t.Current.Genres)
	add("loses", t.Current.Genres, t.Proposed.Genres)
	return text
}

func describeApplied(t story.Teaching) string {
	return strings.Join([]string{
		describeInUse(t), describeChanges("changed", t.Preview),
		"Run `storyshelf genres undo` to go back.",
	}, "\n")
}

func describeInUse(t story.Teaching) string {
	return describeClassifier(fmt.Sprintf("In use, version %d", t.Version), t.Current)
}

func describeClassifier(state string, classifier story.Classifier) string {
	text := fmt.Sprintf("%s: %s (%d genres).", state, classifier.Summary, len(classifier.Genres))
	add := func(examples string, score story.Score) {
		if score.Total > 0 {
			text += fmt.Sprintf("\nCross-validated accuracy on %s: %.0f%% (%d of %d).", examples, 100*float64(score.Right)/float64(score.Total), score.Right, score.Total)
		}
	}
	add("your examples", classifier.Yours)
	add("the built-in examples", classifier.BuiltIn)
	return text
}

func describeChanges(verb string, preview story.Preview) string {
	tag := func(genres string, unsure bool) string {
		if unsure {
			return genres + " (unsure)"
		}
		return cmp.Or(genres, "none")
	}
	var rows [][]string
	for _, change := range slices.Concat(preview.Changes, preview.UnsureChanges) {
		rows = append(rows, []string{"  " + change.Title, tag(change.From, change.FromUnsure), "→ " + tag(change.To, change.ToUnsure)})
	}
	if len(rows) == 0 {
		return fmt.Sprintf("No tag %s.", verb)
	}
	return fmt.Sprintf("Tags that %s: %d.\n%s", verb, len(rows), aligned(rows))
}
