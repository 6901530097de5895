package answer

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/ask/query"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// Question answers each part of a question from a few passages.
func Question(found Findings) Task {
	read := bestLast(found.Evidence)
	if found.Parts[0].OfFate {
		read = found.Evidence // what comes later overrules what came before
	}
	task := reading{Findings: found, sources: found.Evidence, start: talk.Prompt{Known: excerpts(read)}}.task()
	task.Read = read
	if found.Parts[0].Kind != query.YesOrNo && found.Doubt == nil { // a verdict begins with no text at all
		task.shortcuts = shortcuts(found)
	}
	return task
}

// reading is a question with the text that the model has before it.
type reading struct {
	Findings
	// sources are what a reply is checked against, and start has them as the model reads them.
	sources []story.Passage
	start   talk.Prompt
}

func (r reading) task() Task {
	return Task{Evidence: r.Evidence, Quote: r.Quote, Prompt: r.prompt(r.Parts[0]), converse: r.converse}
}

func (r reading) converse(ctx context.Context, d *dialogue) (story.Answer, error) {
	if r.Quote != nil { // it may be given as a reason
		r.sources = append(slices.Clip(r.sources), r.Quote.Passage)
	}
	doer, sure, err := r.otherDoer(ctx, d)
	if err != nil {
		return story.Answer{}, err
	}
	if correction := "It was " + doer + ", not " + r.Parts[0].Subject + "."; sure {
		d.show(correction)
		return r.answer(correction, false), nil
	}
	answer, err := r.answerParts(ctx, d)
	if doer != "" {
		answer.Notes = append(answer.Notes, "The passages may mean "+doer+", not "+r.Parts[0].Subject+", so check who did it.")
	}
	return answer, err
}

func (r reading) answerParts(ctx context.Context, d *dialogue) (story.Answer, error) {
	var (
		replies []string
		last    reply // of those
		guessed bool
	)
	for _, part := range r.Parts {
		if len(replies) > 0 {
			d.show(ended(replies[0])[len(replies[0]):] + " ")
			r.start.Text += "\n" + r.Parts[0].Text + " " + ended(replies[0]) // for any "he" or "there" to refer to
		}
		said, err := r.reply(ctx, d, part)
		if err != nil {
			return story.Answer{}, err
		}
		if guessed = guessed || said.withdrawn; said.text != "" {
			replies, last = append(replies, said.text), said
		} else if len(r.Parts) > 1 {
			r.Untold = part.Text
		}
	}
	switch {
	case len(replies) == 2:
		return r.answer(ended(replies[0])+" "+ended(replies[1]), last.cut), nil
	case len(replies) == 1:
		return last.vouchFor(r.answer(replies[0], last.cut), r.Question), nil
	case r.Quote == nil:
	case r.Parts[0].Kind == query.Who && len(r.Mentions(r.Parts[0].Subject)) > 0: // Whoever is in the story is not to be "not found".
		return r.introduced(r.Parts[0].Subject), nil
	case !guessed && len(r.Quote.Marks) > 0 && !echoes(r.Quote.Marked(), r.Question):
		return r.quoted(), nil
	}
	return r.notFound(), nil
}

func (r reading) answer(text string, cut bool) story.Answer {
	answer := cited(r.Question, text, r.sources)
	answer.Truncated, answer.More, answer.Quote = cut, true, r.Quote
	return r.owningUp(answer)
}

// reply is what is said to one part of a question.
type reply struct {
	text string
	cut  bool
	// withdrawn is set if there is no text because it was a guess.
	withdrawn bool
	judgement
}

// reply holds back what can be checked until it has been. A description says too much to be checked at once.
func (r reading) reply(ctx context.Context, d *dialogue, part query.Part) (said reply, err error) {
	var completion talk.Completion
	checked := r.Checker != nil && part.Kind != query.Picture && part.Kind != query.YesOrNo
	if d.holding = checked; part.Kind == query.YesOrNo {
		completion, err = r.verdict(ctx, d, part)
	} else {
		completion, err = r.show(ctx, d, r.prompt(part), part)
	}
	d.holding = false
	if said.text, said.cut = finish(completion, ""); err != nil || !checked || said.text == "" {
		return said, err
	}
	if said.judgement, err = r.judge(ctx, part, said.text); err != nil || said.isGuess() {
		return reply{withdrawn: true}, err
	}
	d.show(said.text)
	return said, nil
}

// show streams a reply. It is empty if the model declined, or only repeated the question, and none of that is ever shown.
func (r reading) show(ctx context.Context, d *dialogue, prompt talk.Prompt, part query.Part) (talk.Completion, error) {
	tidy := func(text string) string {
		if prompt.Opening == "" && part.Kind == query.Fact {
			text = withoutEcho(text, part.Text)
		}
		return terms.Capitalised(strings.TrimLeft(text, " \n"))
	}
	var draft strings.Builder
	showing := false
	completion, err := d.ask(ctx, prompt, func(piece string) {
		draft.WriteString(piece)
		if showing {
			d.show(piece)
		} else if showing = !asksForDoer(part.Text) && saysSomething(strings.TrimPrefix(draft.String(), prompt.Opening), part.Text); showing {
			d.show(tidy(draft.String()))
		}
	})
	said := strings.TrimPrefix(completion.Text, prompt.Opening)
	if completion.Text = tidy(completion.Text); !showing && (declines(said, r.sources) || echoes(said, part.Text)) {
		completion.Text = ""
	} else if !showing {
		d.show(completion.Text)
	}
	return completion, err
}

func ended(text string) string {
	if sentenceEnd.MatchString(text) {
		return text
	}
	return text + "."
}
