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
	teaching, err := s.Teaching(ctx)
	if err != nil {
		return err
	}
	rows := [][]string{{"GENRE", "YOUR EXAMPLES", "BUILT IN"}}
	for _, genre := range teaching.Current.Genres {
		rows = append(rows, []string{genre.Name, strconv.Itoa(genre.Yours), strconv.Itoa(genre.BuiltIn)})
	}
	parts := []string{describeClassifier("In use", teaching.Current), aligned(rows)}
	if teaching.Proposed != nil {
		parts = append(parts, describeProposal(teaching))
	}
	c.result(teaching, strings.Join(parts, "\n\n"))
	return nil
}

func describeProposal(t story.Teaching) string {
	return strings.Join([]string{
		describeClassifier("Proposed", *t.Proposed), strings.TrimSpace(describeGenreChanges(t) + " " + describeChanges("would change", t.Changes)),
		"Run `storyshelf genres apply` to use it, or `storyshelf genres discard`.",
	}, "\n")
}

// describeGenreChanges names the genres that a proposal gains and loses, in sentences that each follow a space.
func describeGenreChanges(t story.Teaching) (text string) {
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
		describeClassifier("In use", t.Current), describeChanges("changed", t.Changes),
		"Run `storyshelf genres undo` to go back.",
	}, "\n")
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

func describeChanges(verb string, changes []story.TagChange) string {
	if len(changes) == 0 {
		return fmt.Sprintf("No predicted tag %s.", verb)
	}
	var rows [][]string
	for _, change := range changes {
		rows = append(rows, []string{"  " + change.Title, cmp.Or(change.From, "none"), "→ " + cmp.Or(change.To, "none")})
	}
	return fmt.Sprintf("Predicted tags that %s: %d.\n%s", verb, len(changes), aligned(rows))
}
