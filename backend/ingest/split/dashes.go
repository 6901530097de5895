package split

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const dash = `(?:[—–―]|--)`

var (
	// A dash before a small letter goes on with a sentence that was broken off.
	openingDash = regexp.MustCompile(`^` + dash + `[\s\x{a0}]*[\p{Lu}\p{Lo}\d¿¡…]`)
	// narration interrupts such a speech. It is set off by dashes, or else known by its verb and ends with its sentence.
	narration = regexp.MustCompile(`(?:[,.?!…] ` + dash + `| ` + dash + `\pL)(?:[^—–―-]|-[^-])*` + dash + `?[.,;:]?` +
		`|[,?!] (?:(?:he|she|I|we|they|the \pL+|(?:\p{Lu}\pL*\.? ){0,2}\p{Lu}\pL*) )?(?:said|says|asked|answered|replied|cried|whispered|shouted)\b[^.?!]*[.?!]*`)
)

// dashedSpeeches finds the speech in paragraphs that open with a dash.
func dashedSpeeches(text string) (spans []story.Span) {
	at := 0
	for paragraph := range strings.SplitAfterSeq(text, Paragraph) {
		// The name under an epigraph has a dash too, but no stop.
		if said := strings.TrimRight(paragraph, " \n"); openingDash.MatchString(said) && strings.TrimRight(said, ".?!…,:—–―") != said {
			start := 0
			for _, told := range narration.FindAllStringIndex(said, -1) {
				spans, start = append(spans, story.Span{Start: at + start, End: at + told[0]}), told[1]
			}
			spans = append(spans, story.Span{Start: at + start, End: at + len(said)})
		}
		at += len(paragraph)
	}
	return slices.DeleteFunc(spans, func(s story.Span) bool { return !strings.ContainsFunc(s.Of(text), terms.InWord) })
}
