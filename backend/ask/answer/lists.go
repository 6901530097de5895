package answer

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/story"
)

// Mentions lists the places where a subject comes up, in any words.
func Mentions(subject, place string, found retrieve.Mentions) story.Answer {
	const byMeaning = " That is a search by meaning, and not an exact count."
	count := len(found.Places)
	if count == 0 {
		answer := NotFound(place, found.Nearest)
		answer.Text += byMeaning
		return answer
	}
	answer := story.Answer{
		Kind:      story.KindPassages,
		Text:      fmt.Sprintf("I found %s %s for “%s” in %s.", humanize.Comma(int64(count)), english.PluralWord(count, "passage", ""), subject, place) + byMeaning,
		Citations: found.Places[:min(count, story.MentionsShown)],
	}
	if count > story.MentionsShown {
		answer.Notes = append(answer.Notes, fmt.Sprintf("The first %d are shown; name a story or a chapter to see the others.", story.MentionsShown))
	}
	if found.StoriesLeftOut > 0 {
		answer.Notes = append(answer.Notes, fmt.Sprintf("The words are also in %s, not counted here.", english.Plural(found.StoriesLeftOut, "other story", "other stories")))
	}
	return answer
}

// Ranked lists stories by their best passages, which are in the order of the stories' merit.
func Ranked(place string, best []story.Passage, stories map[string]story.Story) story.Answer {
	if len(best) == 0 {
		return NotFound(place, nil)
	}
	// A story can be about a subject that it never names, so a low score is said, and drops nothing.
	const evenOdds = 0.5
	answer := story.Answer{Kind: story.KindPassages, Text: fmt.Sprintf("The closest match is “%s”.", best[0].Title), Citations: best}
	convinced := slices.ContainsFunc(best, func(p story.Passage) bool { return p.Score >= evenOdds })
	if !convinced {
		answer.Text = fmt.Sprintf("I found no clear match. The nearest in meaning is “%s”, but it may not be about that.", best[0].Title)
	} else if best[0].Score < evenOdds {
		answer.Text = fmt.Sprintf("The nearest in meaning is “%s”, but it is no clear match.", best[0].Title)
	}
	for _, passage := range best {
		listed := story.Listed{Story: stories[passage.StoryID], Passage: &passage}
		if convinced && passage.Score < evenOdds {
			listed.Reason = "No clear match, so judge by the passage."
		}
		answer.Stories = append(answer.Stories, listed)
	}
	return answer
}

// Unindexed returns a note if any of the stories that were searched can, so far, be found only by their words.
func Unindexed(searched []story.Story) []string {
	count := 0
	for _, s := range searched {
		if s.Unindexed > 0 {
			count++
		}
	}
	if count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("Indexing is unfinished for %s, so what is said there in other words may have been missed.", english.Plural(count, "story", "stories"))}
}
