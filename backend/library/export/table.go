package export

import (
	"strconv"

	"storyshelf/backend/internal/sheet"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// TableCSV returns the answers to a question that was asked of each story, for a spreadsheet.
func TableCSV(question string, rows []story.Row) ([]byte, error) {
	if len(rows) == 0 {
		return nil, story.Errorf(story.CodeInvalid, "The table has no rows to export; ask a question of each story first.")
	}
	table := [][]string{{"story", "answer", "status", "quotation", "chapter", "start", "end", "story_id", "question"}}
	for _, row := range rows {
		quotation, chapter, start, end := "", "", "", ""
		if p := evidence(row); p != nil {
			quotation, chapter, start, end = p.Text, strconv.Itoa(p.Chapter), strconv.Itoa(p.Start), strconv.Itoa(p.End)
		}
		table = append(table, []string{row.Title, rowAnswer(row), status(row), quotation, chapter, start, end, row.StoryID, question})
	}
	return sheet.CSV(table), nil
}

func rowAnswer(row story.Row) string {
	switch {
	case row.Answer == nil:
		return row.Error
	case row.Answer.Truncated:
		return terms.OneLine(row.Answer.Text) + cutOff
	}
	return terms.OneLine(row.Answer.Text)
}

func status(row story.Row) string {
	switch {
	case row.Error != "":
		return "failed"
	case row.Answer == nil:
		return "unanswered"
	case row.Answer.Kind == story.KindNotFound:
		return "not found"
	case row.Answer.Unsupported:
		return "unsupported"
	case row.Answer.Quoted:
		return "quoted"
	}
	return "found"
}

// evidence is a row's first citation, or failing that the closest passage.
func evidence(row story.Row) *story.Passage {
	switch a := row.Answer; {
	case a != nil && len(a.Citations) > 0:
		return &a.Citations[0]
	case a != nil && len(a.Nearest) > 0:
		return &a.Nearest[0]
	}
	return row.Passage
}
