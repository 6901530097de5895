package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// describeAnswer puts an answer of any kind into words for people.
func describeAnswer(answer story.Answer) string {
	parts := []string{describeChips(answer.Chips), describeUnderstood(answer), markedText(answer)}
	switch {
	case answer.Quoted && answer.Unsupported:
		parts = append(parts, marked(*answer.Quote), "These words stand among orders to a model, so do not trust them.")
	case answer.Quoted:
		parts = append(parts, marked(*answer.Quote))
	case answer.FromGuide && len(answer.Outline) > 0:
		parts[len(parts)-1] = describeOutline(answer.Outline)
	case answer.FromGuide:
		parts[len(parts)-1] = describeTold(answer.Sentences)
	case len(answer.Cast) > 0:
		parts = append(parts, describeCast(answer.Cast))
	case len(answer.Rows) > 0:
		parts = append(parts, describeRows(answer.Rows))
	case answer.Like != "":
		for _, listed := range answer.Stories {
			parts = append(parts, describeSimilar(listed))
		}
	default:
		parts = append(parts, describeStories(answer.Stories), describeChapters(answer.Chapters), describeStats(answer.Stats), describeCounts(answer.Occurrences))
		if answer.Unsupported {
			parts = append(parts, "No sentence says this outright, so check it. The closest:")
		}
		if len(answer.Nearest) > 0 {
			parts = append(parts, "The closest passages:")
		}
		for _, passage := range slices.Concat(answer.Citations, answer.Nearest) {
			parts = append(parts, quote(passage))
		}
	}
	return paragraphs(append(parts, strings.Join(answer.Notes, " "), describeGuideOffer(answer), describeOther(answer.Other), footer(answer))...) + "\n"
}

// paragraphs joins those of some parts that are not empty.
func paragraphs(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")
}

func describeUnderstood(answer story.Answer) string {
	if answer.Understood == "" || answer.Route != story.RoutePassages {
		return ""
	}
	return "Read as: " + answer.Understood
}

func describeOther(other *story.Other) string {
	if other == nil {
		return ""
	}
	return fmt.Sprintf("Not what you meant? %s: ask again with --as %q.", other.Label, other.Key)
}

func describeChips(chips []story.Chip) string {
	described := make([]string, len(chips))
	for i, chip := range chips {
		described[i] = fmt.Sprintf("[%s] (%s)", chip.Label, chip.Key)
	}
	return strings.Join(described, "  ")
}

// markedText flags the sentences that the story does not bear out, unless that is all of them.
func markedText(answer story.Answer) string {
	if answer.Quoted {
		return "The story says: “" + terms.OneLine(answer.Text) + "”"
	}
	text := answer.Text
	if len(answer.Sentences) > 0 {
		text = ""
	}
	for _, claim := range answer.Sentences {
		sentence := strings.TrimRight(claim.Text, " \n")
		text += sentence
		if claim.Support == nil && !answer.Unsupported {
			text += " [no support in the text]"
		}
		for _, words := range claim.Misquoted {
			text += " [not a quotation: " + words + "]"
		}
		text += claim.Text[len(sentence):]
	}
	if answer.Truncated {
		text += " … (cut off at the length limit)"
	}
	return text
}

func describeStories(stories []story.Listed) string {
	var rows [][]string
	for _, s := range stories {
		row := []string{"  " + s.ID, s.Title, s.Author, humanize.Comma(int64(s.Words)) + " words", strings.Join(s.Genres, ", ")}
		if s.Reason != "" {
			row = append(row, s.Reason)
		}
		rows = append(rows, row)
	}
	return aligned(rows)
}

func describeChapters(chapters []story.ListedChapter) string {
	var rows [][]string
	for _, chapter := range chapters {
		row := []string{"  " + strconv.Itoa(chapter.Chapter), terms.OneLine(chapter.Text)}
		if chapter.Words > 0 {
			row = append(row, number(chapter.Words)+" "+english.PluralWord(chapter.Words, "word", "")+soFar(chapter.Partial))
		}
		rows = append(rows, row)
	}
	return aligned(rows)
}

// describeCounts lists the stories where the answer's own words have not named them all.
func describeCounts(found *story.Occurrences) string {
	if found == nil || len(found.Stories) <= story.CountsSaid {
		return ""
	}
	var rows [][]string
	for _, s := range found.Stories {
		rows = append(rows, []string{"  " + number(s.Count), s.Title})
	}
	return aligned(rows)
}

func describeCast(cast []story.Character) string {
	described := make([]string, len(cast))
	for i, person := range cast {
		name := person.Name
		if len(person.Aliases) > 0 {
			name += " (" + strings.Join(person.Aliases, ", ") + ")"
		}
		described[i] = fmt.Sprintf("%s, %s\n%s", name, english.Plural(len(person.Mentions), "mention", ""), quote(person.First))
	}
	return strings.Join(described, "\n\n")
}

func describeRows(table []story.Row) string {
	rows := make([][]string, len(table))
	for i, row := range table {
		rows[i] = []string{"  " + row.Title, cmp.Or(row.Error, "(not asked yet)")}
		if row.Answer != nil {
			rows[i][1] = terms.OneLine(markedText(*row.Answer))
		}
	}
	return aligned(rows)
}

func footer(answer story.Answer) string {
	switch {
	case answer.Model == "":
		return ""
	case answer.Cached:
		return answer.Model + ", written earlier"
	}
	return fmt.Sprintf("%s, %.1f s", answer.Model, answer.Timings.Total/1000)
}

func quote(p story.Passage) string {
	return fmt.Sprintf("  > %s\n    %s, bytes %d–%d", terms.OneLine(p.Text), p.Place(), p.Start, p.End)
}

// marked is quote, with asterisks around the marked words.
func marked(line story.Line) string {
	for _, mark := range slices.Backward(line.Marks) {
		from, to := mark.Start-line.Start, mark.End-line.Start
		line.Text = line.Text[:from] + "*" + line.Text[from:to] + "*" + line.Text[to:]
	}
	return quote(line.Passage)
}
