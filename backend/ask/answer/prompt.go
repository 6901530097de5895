package answer

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// paragraphTokens is room for about five sentences.
const paragraphTokens = 140

// reteller replaces a model's own system message, whose name and maker it would work into a long answer.
const reteller = "You retell stories faithfully."

// morePrompt goes without the preamble, whose examples teach the model to be brief.
func morePrompt(found Findings) talk.Prompt {
	return talk.Prompt{
		System:    reteller,
		Text:      excerpts(found.Evidence) + "\n\nFrom this text alone, answer in detail, in three or four sentences: " + found.Question,
		MaxTokens: paragraphTokens,
	}
}

// ComparisonQuestion words a comparison of the stories with some titles.
func ComparisonQuestion(intent understand.Intent, titles []string) string {
	question := "Compare "
	if intent.Part != "" {
		question += "the " + string(intent.Part) + "s of "
	}
	question += terms.OneLine(english.WordSeries(titles, "and"))
	if intent.Text != "" {
		question += ": " + strings.TrimRight(intent.Text, ".?")
	}
	return question + "."
}

// comparisonPrompt opens the reply with the first title, so that the model takes the stories in turn.
func comparisonPrompt(found Findings) talk.Prompt {
	return talk.Prompt{
		System:    reteller,
		Text:      excerpts(found.Evidence) + "\n\n" + found.Question + " Give two sentences on each story, from this text alone, and then one on how they differ.",
		Opening:   "In " + terms.OneLine(found.Evidence[0].Title) + ",",
		MaxTokens: SummaryTokens,
	}
}

// bestLast suits small models, which heed most what they read last.
func bestLast(evidence []story.Passage) []story.Passage {
	return slices.SortedStableFunc(slices.Values(evidence), func(a, b story.Passage) int { return cmp.Compare(a.Score, b.Score) })
}

func excerpts(evidence []story.Passage) string {
	severalStories := slices.ContainsFunc(evidence, func(p story.Passage) bool { return p.StoryID != evidence[0].StoryID })
	lines := make([]string, len(evidence))
	for i, passage := range evidence {
		lines[i] = flatten(passage.Text)
		if severalStories && (i == 0 || passage.StoryID != evidence[i-1].StoryID) {
			lines[i] = "From " + terms.OneLine(passage.Title) + ": " + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

var headingEnd = regexp.MustCompile(`([\pL\d])\n\n`)

// flatten drops line breaks, which cost tokens and would let a story pose as
// the question. A heading gets a full stop, lest it run into the next word.
func flatten(text string) string {
	return terms.OneLine(headingEnd.ReplaceAllString(text, "$1. "))
}
