package answer

import (
	"fmt"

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
	answer := story.Answer{Kind: story.KindPassages, Text: fmt.Sprintf("The closest match is “%s”.", best[0].Title), Citations: best}
	const evenOdds = 0.5
	convinced := false
	for _, passage := range best {
		answer.Stories = append(answer.Stories, story.Listed{Story: stories[passage.StoryID], Passage: &passage})
		convinced = convinced || passage.Score >= evenOdds
	}
	if !convinced {
		answer.Notes = []string{"No passage says this in so many words, so these are only the nearest in meaning."}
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
