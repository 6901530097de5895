package answer

import (
	"context"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/retrieve"
	"storyshelf/backend/ask/understand"
	"storyshelf/backend/model/talk"
	"storyshelf/backend/story"
)

// What the model reads and writes for a summary, which takes one to two minutes on two cores, however long the story.
const (
	SummaryWords  = 1100
	SummaryTokens = 220
)

// Summary sums up an extract, or answers a broad question from it. checker may be nil.
func Summary(intent understand.Intent, place string, extract retrieve.Extract, checker Checker) Task {
	if len(extract.Passages) == 0 {
		return Ready(NotFound(place, nil))
	}
	s := summing{intent, place, extract}
	task := Task{Evidence: extract.Passages, Prompt: summaryPrompt(intent, extract), check: s.answer}
	// Where most of a plot is missing, as it is from an ending, a model makes up the rest.
	if checker != nil && intent.Text == "" && (intent.Part == understand.PartEnding || 2*extract.WordsRead < extract.WordsTotal) {
		task.converse = func(ctx context.Context, d *dialogue) (story.Answer, error) { return s.checked(ctx, d, checker) }
	}
	return task
}

// summing is a summary in the making.
type summing struct {
	intent  understand.Intent
	place   string
	extract retrieve.Extract
}

func (s summing) ofPlot() bool { return s.intent.Text == "" && s.intent.Part == "" }

func (s summing) answer(completion talk.Completion) story.Answer {
	text, cut := finish(completion, "")
	if declines(text, s.extract.Passages) {
		return NotFound(s.place, s.extract.Passages)
	}
	answer := cited(s.intent.Text, text, s.extract.Passages)
	answer.Kind, answer.Truncated, answer.Coverage = story.KindSummary, cut, &s.extract.Coverage
	answer.More = s.extract.WordsRead < s.extract.WordsTotal
	answer.CanGuide = s.ofPlot() && (answer.More || s.intent.Form == understand.FormOutline)
	answer.Notes = []string{coverageNote(s.extract, s.place)}
	if completion.Truncated && !cut {
		answer.Notes = append(answer.Notes, "It was stopped for running long or repeating itself, and may not reach the end.")
	}
	return answer
}

// checked shows nothing until the guesses have been taken out.
func (s summing) checked(ctx context.Context, d *dialogue, checker Checker) (story.Answer, error) {
	completion, err := d.ask(ctx, summaryPrompt(s.intent, s.extract), unseen)
	if err != nil {
		return story.Answer{}, err
	}
	text, _ := finish(completion, "")
	var guesses int
	if completion.Text, guesses, err = withoutGuesses(ctx, checker, text, s.extract.Passages); err != nil {
		return story.Answer{}, err
	}
	if declines(completion.Text, s.extract.Passages) {
		return s.unable(), nil
	}
	d.show(completion.Text)
	answer := s.answer(completion)
	if guesses > 0 {
		answer.Notes = append(answer.Notes, "I left out "+english.Plural(guesses, "sentence", "")+" that those passages do not bear out.")
	}
	return answer, nil
}

// unable offers a way on: a guide for a plot, and the pages themselves for an ending.
func (s summing) unable() story.Answer {
	if s.ofPlot() {
		return story.Answer{Kind: story.KindNotFound, Text: "I can't sum up " + s.place + " from the little of it that I can read at once.", CanGuide: true}
	}
	return story.Answer{Kind: story.KindNotFound, Text: "I can't sum up " + s.place + " without guessing, but you can read it below.", Nearest: s.extract.Passages}
}

// summaryPrompt leaves out the title, lest the model recall a famous book past a chapter
// limit. The request comes last, so that another about the same text reuses what was read.
func summaryPrompt(intent understand.Intent, extract retrieve.Extract) talk.Prompt {
	lines := make([]string, len(extract.Passages))
	for i, passage := range extract.Passages {
		lines[i] = flatten(passage.Text)
	}
	request, maxTokens := "Summarize the plot of this story in one paragraph: who it is about, what happens, and how it ends.", SummaryTokens
	switch {
	case intent.Text != "":
		request, maxTokens = "Answer in two or three sentences, from this text alone: "+intent.Text, paragraphTokens
	case intent.Part == understand.PartEnding: // Or it takes the first lines that it is given for the start of the story.
		request, maxTokens = "These are the last pages. Summarize what happens in them in four short, simple sentences. Use only what they say.", paragraphTokens
	case intent.Part != "" || intent.Chapters != story.Chapters{} || intent.Scope.UntilChapter > 0:
		request = "Summarize what happens in this text in one paragraph. Use only what it says."
	}
	return talk.Prompt{System: reteller, Text: "Passages from a story, in order:\n\n" + strings.Join(lines, "\n") + "\n\n" + request, MaxTokens: maxTokens}
}

// coverageNote says how much of the text a summary rests on.
func coverageNote(extract retrieve.Extract, place string) string {
	total := humanize.Comma(int64(extract.WordsTotal))
	if extract.WordsRead >= extract.WordsTotal {
		return fmt.Sprintf("Written from all %s words of %s.", total, place)
	}
	return fmt.Sprintf("Written from %d passages spread over %s: %s of its %s words (%d%%).",
		len(extract.Passages), place, humanize.Comma(int64(extract.WordsRead)), total, percent(extract.WordsRead, extract.WordsTotal))
}

// percent rounds a part that is neither nothing nor the whole, and never to either.
func percent(part, whole int) int { return min(99, max(1, (100*part+whole/2)/whole)) }
