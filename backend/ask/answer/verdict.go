package answer

import (
	"context"
	"math"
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
		if text, err := r.verdictOnLife(ctx, d, part); text != "" || err != nil {
			d.show(text)
			return talk.Completion{Text: text}, err
		}
	}
	before, after, err := r.leanings(ctx, d, part.Text)
	if err != nil {
		return talk.Completion{}, err
	}
	word := yesOrNo(after > before)
	completion, err := r.show(ctx, d, r.asking(part.Text, yesNo, word+","), part)
	if completion.Text != "" || err != nil {
		return completion, err
	}
	// The model only said the question again, so the story gives the reason.
	citations, _ := cite(part.Text, part.Text, sentencesOf(r.sources))
	completion.Text = word + ": “" + strings.Trim(terms.OneLine(citations[0].Text), `"“”`) + "”"
	d.show(completion.Text)
	return completion, nil
}

// verdictOnLife goes by what becomes of somebody in the end, since a novel lets people think them dead.
// It is empty if the story does not bear out the model's account of that.
func (r reading) verdictOnLife(ctx context.Context, d *dialogue, part query.Part) (string, error) {
	completion, err := d.ask(ctx, r.prompt(part), unseen)
	outcome, _ := finish(completion, "")
	if err != nil || cited(part.Subject, outcome, r.sources).Unsupported {
		return "", err
	}
	before, after, err := reading{start: talk.Prompt{Text: ended(outcome)}}.leanings(ctx, d, "Does "+part.Subject+" die?")
	dies := after > max(before, 0) // whoever is not said to die lives
	return yesOrNo(dies == part.OfDeath) + ", " + strings.Replace(outcome, inTheEnd, "in the end", 1), err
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
