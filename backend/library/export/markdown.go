// Package export writes chats and tables of answers for other programs to read.
package export

import (
	"fmt"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

const cutOff = " … (cut off at the length limit)"

// Markdown returns a chat with its quotations.
func Markdown(chat story.Chat) string {
	var p page
	p.add("# " + plain(chat.Title))
	for _, turn := range chat.Turns {
		a := turn.Answer
		p.add("## " + plain(turn.Question.Text))
		p.add(byline(turn))
		p.answer(a)
		p.stories(a.Stories)
		p.chapters(a.Chapters)
		p.stats(a.Stats)
		p.occurrences(a.Occurrences)
		p.cast(a.Cast)
		p.rows(a.Rows)
		p.notes(a)
		p.quotations(a)
	}
	return p.String()
}

// byline says when, of whom and within what limits a question was asked.
func byline(turn story.Turn) string {
	day, _, _ := strings.Cut(turn.AskedAt, "T")
	facts := []string{day, turn.Answer.Model}
	if turn.Repeats != "" {
		facts = append(facts, "asked again of another model")
	}
	for _, chip := range turn.Answer.Chips {
		facts = append(facts, chip.Label)
	}
	if limit := turn.Answer.Scope.UntilChapter; limit > 0 {
		facts = append(facts, fmt.Sprintf("no spoilers past chapter %d in the list", limit)) // A prologue takes a place too.
	}
	facts = slices.DeleteFunc(facts, func(fact string) bool { return strings.TrimSpace(fact) == "" })
	if len(facts) == 0 {
		return ""
	}
	return "*" + plain(strings.Join(facts, " · ")) + "*"
}

// answer writes the text in its paragraphs, with a mark after each doubtful sentence.
func (p *page) answer(a story.Answer) {
	var paragraph []string
	flush := func() {
		p.add(strings.Join(paragraph, " "))
		paragraph = nil
	}
	write := func(text string) {
		for i, line := range strings.Split(strings.TrimSpace(text), "\n") {
			if i > 0 {
				flush()
			}
			paragraph = append(paragraph, plain(line))
		}
	}
	if len(a.Sentences) == 0 {
		write(a.Text)
	}
	for i, claim := range a.Sentences {
		if i > 0 && strings.HasSuffix(a.Sentences[i-1].Text, "\n") {
			flush()
		}
		if len(a.Outline) > 0 && len(paragraph) == 0 && claim.Support.Heading != "" {
			p.add("**" + plain(claim.Support.Heading) + "**")
		}
		write(claim.Text)
		if claim.Support == nil {
			paragraph = append(paragraph, "**(no supporting sentence found)**")
		}
		paragraph = append(paragraph, misquotes(claim)...)
	}
	if a.Truncated {
		paragraph = append(paragraph, strings.TrimSpace(cutOff))
	}
	flush()
}

func misquotes(claim story.Claim) (marks []string) {
	for _, words := range claim.Misquoted {
		marks = append(marks, "**(not the story’s words: “"+plain(words)+"”)**")
	}
	return marks
}

func (p *page) notes(a story.Answer) {
	notes := slices.Clone(a.Notes)
	if a.Understood != "" {
		notes = append(notes, "Understood as: "+a.Understood)
	}
	if a.Quoted {
		notes = append(notes, "This is a quotation, and not a verdict.")
	}
	if a.Unsupported {
		notes = append(notes, "No sentence says this outright, so check it.")
	}
	if c := a.Coverage; c != nil {
		notes = append(notes, fmt.Sprintf("Written from %d of %d words.", c.WordsRead, c.WordsTotal))
	}
	for _, note := range notes {
		p.add("**Note:** " + plain(note))
	}
}

// quotations leaves out a passage that the answer's lists have shown.
func (p *page) quotations(a story.Answer) {
	shown := listedPassages(a)
	quoteAll := func(heading string, passages []story.Passage) {
		for _, passage := range passages {
			if passage.Score = 0; !shown[passage] {
				shown[passage] = true
				p.add(heading)
				p.add(quotation(passage))
				heading = ""
			}
		}
	}
	cited := slices.Clone(a.Citations)
	for _, claim := range a.Sentences {
		if claim.Support != nil {
			cited = append(cited, *claim.Support)
		}
	}
	quoteAll("", cited)
	quoteAll("The closest passages:", a.Nearest)
}

func quotation(passage story.Passage) string {
	var lines []string
	for line := range strings.Lines(passage.Text) {
		if line = plain(line); line != "" {
			lines = append(lines, line)
		}
	}
	lines = append(lines, "— "+plain(passage.Place()))
	return "> " + strings.Join(lines, "\n>\n> ")
}
