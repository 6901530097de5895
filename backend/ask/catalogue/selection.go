package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/ask/wording"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// selection is the stories that a question is about.
type selection struct {
	understand.Intent
	stories []story.Story
	// among are the stories that they were picked from.
	among []story.Story
}

func selectFrom(all []story.Story, intent understand.Intent) selection {
	chosen := selection{Intent: intent, stories: within(all, intent.Scope), among: within(all, intent.Facts.Among)}
	if genre := intent.Facts.Among.Genre; genre != "" {
		// A genre that was chosen beside the question rests on tags as much as one in it.
		chosen.among = all
		if !slices.Contains(intent.Chips, wording.Name{Kind: story.ChipGenre, Label: genre}.Chip()) {
			chosen.Facts.Conditions = slices.Concat([]wording.Condition{{Names: []wording.Name{{Kind: story.ChipGenre, Label: genre}}}}, intent.Facts.Conditions)
		}
	}
	return chosen
}

func within(all []story.Story, scope story.Scope) []story.Story {
	if scope.MatchesNothing() {
		return nil
	}
	if len(scope.Stories) == 0 {
		return all
	}
	wanted := terms.NewSet(scope.Stories)
	return slices.DeleteFunc(slices.Clone(all), func(s story.Story) bool { return !wanted[s.ID] })
}

// chooses reports whether any condition is of a kind.
func (s selection) chooses(kind story.ChipKind) bool {
	return slices.ContainsFunc(s.Facts.Conditions, func(c wording.Condition) bool { return c.Has(kind) })
}

// isNamed reports whether the stories were picked by their titles alone.
func (s selection) isNamed() bool {
	c := s.Facts.Conditions
	return len(c) == 1 && !c[0].Denied && !slices.ContainsFunc(c[0].Names, func(n wording.Name) bool { return n.Kind != story.ChipStory })
}

// phrase says the conditions back: "3 horror stories by Poe, under 5,000 words".
func (s selection) phrase() string {
	words := []string{humanize.Comma(int64(len(s.stories)))}
	if len(s.stories) == 0 {
		words[0] = "no"
	}
	var clauses []string
	for _, c := range s.Facts.Conditions {
		if before, after := c.Said(); before != "" {
			words = append(words, before)
		} else if !s.isNamed() {
			clauses = append(clauses, after)
		}
	}
	return strings.TrimSpace(strings.Join(append(words, english.PluralWord(len(s.stories), "story", ""), strings.Join(clauses, ", ")), " "))
}

// census says how many stories there are, and among which.
func (s selection) census() string {
	switch among := s.Facts.Among; {
	case len(s.stories) == 1 && (s.isNamed() || s.FollowUp && len(s.among) == 1 && len(s.Facts.Conditions) == 0):
		return quoted(s.stories[0].Title) + " is on your shelf."
	case s.Facts.OfThose && len(s.Facts.Conditions) > 0:
		return "Those include " + s.phrase() + "."
	case s.Facts.OfThose:
		return "That makes " + s.phrase() + "."
	case among.Genre == "" && (len(among.Stories) > 0 || among.Label != ""):
		return "Your selection has " + s.phrase() + "."
	}
	return "You have " + s.phrase() + "."
}

// caveats say what an answer rests on that may be wrong, or may yet change.
func (s selection) caveats(queue story.Queue) []string {
	var notes []string
	if s.chooses(story.ChipGenre) {
		notes = tagCaveats(s.among)
	} else if s.Facts.Ask == understand.FactGenres && len(s.stories) > 1 {
		notes = tagCaveats(s.stories)
	}
	if anonymous := count(s.among, func(s story.Story) bool { return s.Author == "" }); anonymous > 0 && s.chooses(story.ChipAuthor) {
		notes = append(notes, fmt.Sprintf("No author is recorded for %s.", terms.Counted(anonymous, "story")))
	}
	if queue.Files > 0 && !s.isNamed() && (len(s.Facts.Conditions) > 0 || len(s.Scope.Stories) == 0) {
		notes = append(notes, LeftOut(queue))
	}
	if unindexed := count(s.stories, func(s story.Story) bool { return s.Unindexed > 0 }); unindexed > 0 && len(s.stories) > 1 {
		notes = append(notes, fmt.Sprintf("Indexing is unfinished for %s, which this includes.", terms.Counted(unindexed, "story")))
	}
	return notes
}

// LeftOut is the note on an answer about the whole shelf while files wait to be read.
func LeftOut(queue story.Queue) string {
	return "Adding is unfinished: this leaves out " + terms.Counted(queue.Files, "file") + " still to be read."
}

func tagCaveats(stories []story.Story) (notes []string) {
	if predicted := count(stories, func(s story.Story) bool { return s.GenreSource == story.TagPredicted }); predicted > 0 {
		notes = append(notes, fmt.Sprintf("This rests on predicted genres, which may be wrong, for %s of the %s looked at.",
			humanize.Comma(int64(predicted)), terms.Counted(len(stories), "story")))
	}
	if untagged := count(stories, func(s story.Story) bool { return len(s.Genres) == 0 }); untagged > 0 {
		notes = append(notes, fmt.Sprintf("It leaves out %s with no genre so far.", terms.Counted(untagged, "story")))
	}
	return notes
}

func count(stories []story.Story, counts func(story.Story) bool) (n int) {
	for _, s := range stories {
		if counts(s) {
			n++
		}
	}
	return n
}

func quoted(name string) string { return "“" + name + "”" }
