package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/story"
)

func (p *page) stories(stories []story.Listed) {
	var items []string
	for _, s := range stories {
		facts := []string{plain(s.Title)}
		if s.Author != "" {
			facts = append(facts, "by "+plain(s.Author))
		}
		if len(s.Genres) > 0 {
			facts = append(facts, plain(strings.Join(s.Genres, " and ")))
		}
		items = append(items, fmt.Sprintf("- %s, %d words", strings.Join(facts, ", "), s.Words))
		if s.Reason != "" {
			items[len(items)-1] += ". " + plain(s.Reason)
		}
		if s.Passage != nil {
			items = append(items, "  "+strings.ReplaceAll(quotation(*s.Passage), "\n", "\n  "))
		}
	}
	p.add(strings.Join(items, "\n"))
}

func (p *page) chapters(chapters []story.ListedChapter) {
	var rows [][]string
	for _, c := range chapters {
		rows = append(rows, []string{plain(c.Title), strconv.Itoa(c.Chapter), plain(c.Text), chapterWords(c.Words, c.Partial)})
	}
	p.table([]string{"Story", "Chapter", "Title", "Words"}, rows)
}

func (p *page) cast(cast []story.Character) {
	var rows [][]string
	for _, c := range cast {
		rows = append(rows, []string{plain(c.Name), plain(strings.Join(c.Aliases, ", ")), strconv.Itoa(len(c.Mentions)), inCell(&c.First)})
	}
	p.table([]string{"Character", "Also called", "Mentions", "First appearance"}, rows)
}

func (p *page) rows(answers []story.Row) {
	var rows [][]string
	for _, row := range answers {
		answer := []string{plain(rowAnswer(row))}
		if row.Answer != nil {
			for _, claim := range row.Answer.Sentences {
				answer = append(answer, misquotes(claim)...)
			}
		}
		rows = append(rows, []string{plain(row.Title), strings.Join(answer, " "), status(row), inCell(evidence(row))})
	}
	p.table([]string{"Story", "Answer", "Status", "Quotation"}, rows)
}

func inCell(passage *story.Passage) string {
	if passage == nil {
		return ""
	}
	return fmt.Sprintf("%s — %s", plain(passage.Text), plain(passage.Place()))
}

// listedPassages returns the passages that an answer's lists show, without their scores.
func listedPassages(a story.Answer) map[story.Passage]bool {
	var passages []*story.Passage
	for _, s := range a.Stories {
		passages = append(passages, s.Passage)
	}
	for _, c := range a.Cast {
		passages = append(passages, &c.First)
	}
	for _, row := range a.Rows {
		passages = append(passages, evidence(row))
	}
	listed := map[story.Passage]bool{}
	for _, passage := range slices.DeleteFunc(passages, func(p *story.Passage) bool { return p == nil }) {
		unscored := *passage
		unscored.Score = 0
		listed[unscored] = true
	}
	return listed
}
