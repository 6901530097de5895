package retell

import (
	"strings"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/story"
)

// Answer tells the book in a chat. It declines while half of it has no notes, as passages from all along it then say more.
func (b Book) Answer(form understand.Form, soFar bool) (answer story.Answer, told bool) {
	coverage := b.Coverage()
	answer = story.Answer{Kind: story.KindSummary, Coverage: &coverage, FromGuide: true, Notes: []string{coverage.OfNotes()}}
	answer.CanGuide = coverage.WordsRead < coverage.WordsTotal
	switch {
	case form == understand.FormOutline:
		answer.Outline = b.Outline()
		for _, chapter := range answer.Outline {
			answer.Sentences = append(answer.Sentences, chapter.Sentences...)
			answer.Sentences[len(answer.Sentences)-1].Text += "\n\n"
		}
	case soFar:
		answer.Sentences = b.noted().SoFar()
		if answer.CanGuide {
			answer.Notes = append(answer.Notes, "The guide is not finished, so this may stop short of your place.")
		}
	case form == understand.FormPitch:
		answer.Sentences = b.Pitch()
	default:
		answer.Sentences = b.Synopsis()
	}
	if len(answer.Sentences) == 0 || 2*coverage.WordsRead < coverage.WordsTotal {
		return story.Answer{}, false
	}
	last := &answer.Sentences[len(answer.Sentences)-1]
	last.Text = strings.TrimSpace(last.Text)
	for _, sentence := range answer.Sentences {
		answer.Citations = append(answer.Citations, *sentence.Support)
	}
	answer.Text = story.Told(answer.Sentences)
	return answer, true
}
