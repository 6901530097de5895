package answer

import (
	"context"
	"math"
	"slices"
	"strings"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
)

// noText stands in for the excerpts, to learn how a model leans before it has read any.
const noText = "The story goes on."

// verdict answers yes or no, and gives the reason.
//
// Every model favours one of the two words, and some questions invite one. So the
// verdict is not the likelier word, but the one that reading the evidence made likelier.
func (r reading) verdict(ctx context.Context, d *dialogue, part query.Part) (talk.Completion, error) {
	if part.OfFate {
		text, err := r.verdictOnLife(ctx, d, part)
		d.show(text)
		return talk.Completion{Text: text}, err
	}
	before, after, err := r.leanings(ctx, d, part.Text)
	if err != nil {
		return talk.Completion{}, err
	}
	word := yesOrNo(after > before)
	completion, err := r.show(ctx, d, r.asking(part.Text, yesNo, word+", because"), part)
	if completion.Text != "" || err != nil {
		return completion, err
	}
	// The model only said the question again, so the story gives the reason.
	if completion.Text = word; part.Text == r.Parts[0].Text {
		completion.Text += ": " + inQuotes(r.Quote.Text)
	}
	d.show(completion.Text)
	return completion, nil
}

// verdictOnLife goes by what becomes of somebody in the end, since a novel lets people think them dead.
// If the story does not bear out the model's account of that, it goes by the last sentence about them.
func (r reading) verdictOnLife(ctx context.Context, d *dialogue, part query.Part) (string, error) {
	completion, err := d.ask(ctx, r.prompt(part), unseen)
	if err != nil {
		return "", err
	}
	outcome, _ := finish(completion, "")
	reason := ", " + strings.Replace(outcome, inTheEnd, "in the end", 1)
	if cited(part.Subject, outcome, r.sources).Unsupported {
		mentions := slices.DeleteFunc(sentencesOf(r.Evidence), func(c candidate) bool { return terms.Content(part.Subject).ShareIn(c.terms) == 0 })
		if len(mentions) == 0 {
			return "", nil
		}
		last := mentions[len(mentions)-1]
		outcome, reason = flatten(last.Text), ", going by the last mention: "+inQuotes(last.Text)
	}
	before, after, err := reading{start: talk.Prompt{Text: ended(outcome)}}.leanings(ctx, d, "Does "+part.Subject+" die?")
	if err != nil {
		return "", err
	}
	dies := after > max(before, 0) // whoever is not said to die lives
	if !dies && r.Unfinished {
		reason = ", so far" + reason
	}
	return yesOrNo(dies == part.OfDeath) + reason, nil
}

func inQuotes(sentence string) string {
	return "“" + strings.Trim(terms.OneLine(sentence), `"“”`) + "”"
}

// leanings returns the log-odds of "yes" against "no", before and after the model reads.
func (r reading) leanings(ctx context.Context, d *dialogue, question string) (before, after float64, err error) {
	var odds [2]float64
	for i, text := range []reading{{start: talk.Prompt{Text: noText}}, r} {
		prompt := text.asking(question, yesNo, "")
		prompt.Weigh, prompt.MaxTokens = []string{"Yes", "yes", "No", "no"}, 1
		completion, err := d.ask(ctx, prompt, unseen)
		if err != nil {
			return 0, 0, err
		}
		w := completion.Weights
		odds[i] = math.Log(w[0]+w[1]) - math.Log(w[2]+w[3])
	}
	return odds[0], odds[1], nil
}

func yesOrNo(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}
