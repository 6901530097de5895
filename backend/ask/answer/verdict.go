package answer

import (
	"context"
	"math"
	"slices"
	"strings"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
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
	// The model only said the question again. So the story gives the reason, which then has its say in the verdict.
	if completion.Text = word; part.Text == r.Parts[0].Text {
		quoted, err := reading{start: talk.Prompt{Text: flatten(r.Quote.Text)}}.leaning(ctx, d, part.Text)
		if err != nil {
			return completion, err
		}
		completion.Text = yesOrNo((after+quoted)/2 > before) + ": " + terms.Quoted(r.Quote.Text)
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
		last := r.lastMention(part.Subject)
		if last == "" {
			return "", nil
		}
		outcome, reason = flatten(last), ", going by the last mention: "+terms.Quoted(last)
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

// lastMention returns the last sentence of the evidence that names somebody, if any does.
func (r reading) lastMention(name string) string {
	mentions := r.Mentions(name)
	for _, sentence := range slices.Backward(sentencesOf(r.Evidence)) {
		if slices.ContainsFunc(mentions, func(m story.Passage) bool {
			return m.StoryID == sentence.StoryID && sentence.Start <= m.Start && m.End <= sentence.End
		}) {
			return sentence.Text
		}
	}
	return ""
}

// leanings returns the log-odds of "yes" against "no", before and after the model reads.
func (r reading) leanings(ctx context.Context, d *dialogue, question string) (before, after float64, err error) {
	if before, err = (reading{start: talk.Prompt{Text: noText}}).leaning(ctx, d, question); err != nil {
		return 0, 0, err
	}
	after, err = r.leaning(ctx, d, question)
	return before, after, err
}

func (r reading) leaning(ctx context.Context, d *dialogue, question string) (float64, error) {
	prompt := r.asking(question, yesNo, "")
	prompt.Weigh, prompt.MaxTokens = []string{"Yes", "yes", "No", "no"}, 1
	completion, err := d.ask(ctx, prompt, unseen)
	if err != nil {
		return 0, err
	}
	w := completion.Weights
	return math.Log(w[0]+w[1]) - math.Log(w[2]+w[3]), nil
}

func yesOrNo(yes bool) string {
	if yes {
		return "Yes"
	}
	return "No"
}
