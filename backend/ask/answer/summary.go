package answer

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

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

// Summary sums up an extract, or answers a broad question from it.
func Summary(intent understand.Intent, place string, extract retrieve.Extract) Task {
	if len(extract.Passages) == 0 {
		return Ready(NotFound(place, nil))
	}
	prompt := summaryPrompt(intent, extract)
	return Task{Evidence: extract.Passages, Prompt: prompt, check: func(completion talk.Completion) story.Answer {
		text, cut := finish(completion, "")
		if declines(text, extract.Passages) {
			return NotFound(place, extract.Passages)
		}
		answer := cited(intent.Text, text, extract.Passages)
		answer.Kind, answer.Truncated, answer.Coverage = story.KindSummary, cut, &extract.Coverage
		answer.More = extract.WordsRead < extract.WordsTotal
		answer.CanGuide = intent.Text == "" && intent.Part == "" && (answer.More || intent.Form == understand.FormOutline)
		answer.Notes = []string{coverageNote(extract, place)}
		if completion.Truncated && !cut {
			answer.Notes = append(answer.Notes, "It was stopped for running long or repeating itself, and may not reach the end.")
		}
		return answer
	}}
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
