package notes

import (
	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Check keeps the written sentences whose words stand together in the section.
func Check(section string, written []string) (facts []story.Fact) {
	sentences := split.Sentences(section)
	for _, text := range written {
		for i := range sentences {
			support := story.Span{Start: sentences[i].Start, End: sentences[min(i+1, len(sentences)-1)].End}
			if terms.Content(text).ShareIn(terms.Content(support.Of(section))) >= 0.6 {
				facts = append(facts, story.Fact{Text: text, Support: support})
				break
			}
		}
	}
	if len(facts) == 0 {
		return []story.Fact{{Support: sentences[0]}}
	}
	return facts
}
