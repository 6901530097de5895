package catalogue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/understand"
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
	if genre := intent.Facts.Among.Genre; genre != "" && !slices.Contains(chosen.Facts.Genres, genre) {
		// A genre that was chosen beside the question rests on tags as much as one in it.
		chosen.among = all
		if !chosen.Facts.AnyGenre {
			chosen.Facts.Genres = append([]string{genre}, chosen.Facts.Genres...)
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

// filtered reports whether the stories were picked by what they are like, and not by name.
func (s selection) filtered() bool {
	f := s.Facts
	return len(f.Genres) > 0 || len(f.Authors) > 0 || f.Label != "" || f.Length.Said != ""
}

// phrase says the filters back: "3 horror stories by Poe under 5,000 words".
func (s selection) phrase() string {
	f := s.Facts
	number, genres := humanize.Comma(int64(len(s.stories))), strings.Join(f.Genres, " and ")
	if len(s.stories) == 0 {
		number = "no"
	}
	if f.AnyGenre {
		genres = strings.Join(f.Genres, " or ")
	}
	words := []string{number, genres, english.PluralWord(len(s.stories), "story", "")}
	if len(f.Authors) > 0 {
		words = append(words, "by", english.WordSeries(f.Authors, "or"))
	}
	if f.Label != "" {
		words = append(words, "labelled", quoted(f.Label))
	}
	words = append(words, f.Length.Said)
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// census says how many stories there are.
func (s selection) census() string {
	if among := s.Facts.Among; among.Genre == "" && (len(among.Stories) > 0 || among.Label != "") {
		return "Your selection has " + s.phrase() + "."
	}
	return "You have " + s.phrase() + "."
}

// caveats say what an answer rests on that may be wrong, or may yet change.
func (s selection) caveats(queue story.Queue) []string {
	var notes []string
	if len(s.Facts.Genres) > 0 {
		notes = tagCaveats(s.among)
	} else if s.Facts.Ask == understand.FactGenres && len(s.stories) > 1 {
		notes = tagCaveats(s.stories)
	}
	if anonymous := count(s.among, func(s story.Story) bool { return s.Author == "" }); anonymous > 0 && (len(s.Facts.Authors) > 0 || s.Facts.Stranger != "") {
		notes = append(notes, fmt.Sprintf("No author is recorded for %s.", counted(anonymous, "story")))
	}
	if queue.Files > 0 && (s.filtered() || len(s.Scope.Stories) == 0) {
		notes = append(notes, fmt.Sprintf("Adding is unfinished: this leaves out %s still to be read.", counted(queue.Files, "file")))
	}
	if unindexed := count(s.stories, func(s story.Story) bool { return s.Unindexed > 0 }); unindexed > 0 && len(s.stories) > 1 {
		notes = append(notes, fmt.Sprintf("Indexing is unfinished for %s, which this includes.", counted(unindexed, "story")))
	}
	return notes
}

func tagCaveats(stories []story.Story) (notes []string) {
	if predicted := count(stories, func(s story.Story) bool { return s.GenreSource == story.TagPredicted }); predicted > 0 {
		notes = append(notes, fmt.Sprintf("This rests on predicted genres, which may be wrong, for %s of the %s looked at.",
			humanize.Comma(int64(predicted)), counted(len(stories), "story")))
	}
	if untagged := count(stories, func(s story.Story) bool { return len(s.Genres) == 0 }); untagged > 0 {
		notes = append(notes, fmt.Sprintf("It leaves out %s with no genre so far.", counted(untagged, "story")))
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

func counted(n int, noun string) string {
	return humanize.Comma(int64(n)) + " " + english.PluralWord(n, noun, "")
}

func quoted(name string) string { return "“" + name + "”" }
