package layout_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

var subjects = []string{"king", "cook", "maid", "duke", "monk", "aunt"}

func TestHeadersFootersAndPageNumbersAreDropped(t *testing.T) {
	for name, furniture := range map[string]func(page int) (head, foot string){
		"numbers":           func(i int) (string, string) { return "", strconv.Itoa(i + 117) },
		"Roman numerals":    func(i int) (string, string) { return []string{"xcvii", "xcviii", "xcix", "c", "ci", "cii"}[i], "" },
		"a manuscript's":    func(i int) (string, string) { return fmt.Sprintf("Doe / HARBOUR / %d", i+1), "" },
		"both":              func(i int) (string, string) { return "The Harbour", fmt.Sprintf("Page %d of 6", i+1) },
		"on alternate side": func(i int) (string, string) { return []string{"JANE DOE", "THE HARBOUR"}[i%2], "" },
		"by chapter":        func(i int) (string, string) { return []string{"Ebb", "Ebb", "Ebb", "Slack", "Flood", "Flood"}[i], "" },
	} {
		var pages []layout.Page
		var want []string
		for i, subject := range subjects {
			rows, text := prose(subject)
			head, foot := furniture(i)
			pages, want = append(pages, append(page(rows...), line(head, margin, 60, size), line(foot, 120, 700, size))), append(want, text)
		}
		assert.Equal(t, want, read(pages), name)
	}
}

func TestAPageNumberIsDroppedThoughItAppearsOnce(t *testing.T) {
	rows, text := prose("king")
	for _, folio := range []layout.Line{line("1", 120, 700, size), line("- 1 -", 120, 60, size), line("Doe / HARBOUR / 1", 120, 60, size)} {
		assert.Equal(t, []string{text}, read([]layout.Page{append(page(rows...), folio)}), folio.Text)
	}
}

func TestPagesThatRepeatTheirWholeTextKeepIt(t *testing.T) {
	rows, text := prose("king")
	assert.Equal(t, []string{text, text}, read([]layout.Page{page(rows...), page(rows...)}))
}

func TestWhatOnlyResemblesAHeaderIsKept(t *testing.T) {
	for name, opening := range map[string]func(page int) string{
		"a chapter on each page": func(i int) string { return fmt.Sprintf("Chapter %d", i+1) },
		"a refrain":              func(int) string { return "And still it rained." },
		"days":                   func(i int) string { return fmt.Sprintf("Day %d", i+1) },
		"dates":                  func(i int) string { return fmt.Sprintf("Monday %d/03/2024", i+12) },
		"dates in words":         func(i int) string { return fmt.Sprintf("%d March 1888", i+12) },
		"years":                  func(i int) string { return strconv.Itoa(1914 + i*i) },
	} {
		var pages []layout.Page
		var want []string
		for i, subject := range subjects {
			rows, text := prose(subject)
			pages, want = append(pages, page(opening(i), "", rows[0], rows[1])), append(want, opening(i), text)
		}
		assert.Equal(t, want, read(pages), name)
	}
}
