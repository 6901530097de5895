package answer

import (
	"strings"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
)

// form is the shape that an answer is asked to take.
type form string

const (
	phrase    form = "Short answer"
	sentence  form = "Answer in a sentence"
	sentences form = "Answer in sentences"
	yesNo     form = "Answer yes or no"
)

const inTheEnd = "In the end,"

func (f form) asking(question string) string {
	return "\n\nQuestion: " + question + "\n" + string(f) + ":"
}

func (f form) maxTokens() int {
	if f == sentences {
		return 96
	}
	return 64
}

// prompt begins the answer for the model where it can, which keeps a small one from repeating the question.
func (r reading) prompt(part query.Part) talk.Prompt {
	outcome := inTheEnd
	if r.Unfinished {
		outcome = ""
	}
	switch part.Kind {
	case query.Who:
		verb, name, _ := strings.Cut(strings.TrimSuffix(strings.TrimPrefix(part.Text, "Who "), "?"), " ")
		return r.asking(part.Text, sentence, terms.Capitalised(name)+" "+verb)
	case query.Fate:
		return r.asking(part.Text, phrase, outcome)
	case query.YesOrNo:
		if part.OfFate {
			return r.asking("What happens to "+part.Subject+"?", phrase, outcome)
		}
		return r.asking(part.Text, yesNo, "")
	case query.Reason:
		return r.asking(part.Text, phrase, "Because")
	case query.Picture:
		return r.asking(part.Text, sentences, "")
	case query.Fact:
	}
	return r.asking(part.Text, phrase, "")
}

func (r reading) asking(question string, f form, opening string) talk.Prompt {
	prompt := r.start
	prompt.Preamble, prompt.Text, prompt.Opening, prompt.MaxTokens = Preamble(), prompt.Text+f.asking(question), opening, f.maxTokens()
	return prompt
}
