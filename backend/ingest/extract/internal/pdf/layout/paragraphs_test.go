package layout_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

func TestLinesBecomeParagraphsAgain(t *testing.T) {
	for name, c := range map[string]struct {
		pages []layout.Page
		want  []string
	}{
		"indents": {
			[]layout.Page{page("  It rained for a week, and then it", "stopped, and nobody could say why.", `  "Is it over?" she asked at last.`, `  "Yes."`)},
			[]string{"It rained for a week, and then it stopped, and nobody could say why.", `"Is it over?" she asked at last.`, `"Yes."`},
		},
		"gaps": {
			[]layout.Page{page("It rained for a week, and then it", "stopped. Nobody could say just why.", "Nobody much wanted to know, either.", "", "Then it snowed.")},
			[]string{"It rained for a week, and then it stopped. Nobody could say just why. Nobody much wanted to know, either.", "Then it snowed."},
		},
		"short last lines": {
			[]layout.Page{page("It rained for a week, and then it", "stopped.", "Then it snowed for a month, and", "Anna stayed in.")},
			[]string{"It rained for a week, and then it stopped.", "Then it snowed for a month, and Anna stayed in."},
		},
		"page breaks": {
			[]layout.Page{page("  It rained for a week, and then it", "snowed for a month, and all of that"), {}, page("time Anna stayed in."), page("  Spring came.")},
			[]string{"It rained for a week, and then it snowed for a month, and all of that time Anna stayed in.", "Spring came."},
		},
		"a footnote in the way": {
			[]layout.Page{append(page("  It rained for a week, and then it", "snowed* for a month, and all of that"), line("* Or so they say.", margin, 400, 8)), page("time Anna stayed in.")},
			[]string{"It rained for a week, and then it snowed* for a month, and all of that time Anna stayed in.", "* Or so they say."},
		},
		"a raised mark": {
			[]layout.Page{{line("It rained", 50, 100, 10), line("1", 95, 96, 6), line("for a week.", 103, 100, 10)}},
			[]string{"It rained1 for a week."},
		},
		"verse": {
			[]layout.Page{page("It rained for a week, and then she", "sang this:", "", "    Rain, rain,", "    Go away.")},
			[]string{"It rained for a week, and then she sang this:", "Rain, rain,\nGo away."},
		},
		"no spaces between words": {
			[]layout.Page{page("雨が一週間も降り続いて、それか", "ら止んだ。")},
			[]string{"雨が一週間も降り続いて、それから止んだ。"},
		},
	} {
		assert.Equal(t, c.want, read(c.pages), name)
	}
}

func TestColumnsAreReadInTurnHoweverTheyWereDrawn(t *testing.T) {
	left := column(margin, "  It rained for a week, and", "then it snowed for a month,", "and all of that time Anna", "stayed in and read all the")
	right := column(250, "books in the house, and then", "all of the books next door,", "and when they had run out,", "she began to write her own.")
	var across layout.Page
	for i := range left {
		across = append(across, left[i], right[i])
	}
	title := layout.Page{line("The Long Winter of Anna", margin, 60, 20)}
	for name, page := range map[string]layout.Page{
		"in order":   slices.Concat(title, left, right),
		"row by row": slices.Concat(title, across),
		"backwards":  slices.Concat(right, left, title),
	} {
		assert.Equal(t, []string{"#The Long Winter of Anna", "It rained for a week, and then it snowed for a month, and all of that time Anna stayed in and read all the " +
			"books in the house, and then all of the books next door, and when they had run out, she began to write her own."}, read([]layout.Page{page}), name)
	}
}

func TestAHyphenStaysOnlyWhereItBelongs(t *testing.T) {
	const start = "All of them said that it was "
	for _, c := range []struct{ end, next, elsewhere, want string }{
		{"extra-", "ordinary.", "", "extraordinary."},
		{"to-", "morrow.", "Not to-morrow.", "to-morrow."},
		{"light-", "house.", "A light, a house, a lighthouse.", "lighthouse."},
		{"rose-", "coloured.", "A rose is coloured.", "rose-coloured."},
		{"half-", "asleep.", "", "half-asleep."},
		{"twenty-", "seven.", "", "twenty-seven."},
		{"sister-", "in-law.", "", "sister-in-law."},
		{"sister-in-", "law.", "", "sister-in-law."},
		{"observ-", "atory.", "", "observatory."},
		{"light-", "house.", "", "lighthouse."},
		{"salt-", "less.", "", "saltless."},
		{"un-", "English.", "", "un-English."},
		{"rose\u00ad", "coloured.", "A rose is coloured.", "rosecoloured."},
		{"late—", "too late.", "", "late—too late."},
		{"late -", "too late.", "", "late - too late."},
		{"late-", "-too late.", "", "late--too late."},
	} {
		assert.Equal(t, start+c.want, read([]layout.Page{page(start+c.end, c.next, "", c.elsewhere)})[0])
	}
}

func TestALongManuscriptThatNeverBreaksAWordKeepsItsHyphens(t *testing.T) {
	rows, _ := prose("moon")
	rows = append(slices.Repeat(rows, 150), "  The coat that he wore was all moth-", "eaten.")
	assert.Contains(t, read([]layout.Page{page(rows...)}), "The coat that he wore was all moth-eaten.")
}

func TestADropCapRejoinsItsWord(t *testing.T) {
	for _, c := range []struct{ letter, rest, want string }{
		{"T", "he man", "The man"},
		{"“W", "hat man", "“What man"},
		{"A", "fter dark he", "After dark he"},
		{"A", "heron", "A heron"},
		{"I", "think he", "I think he"},
		{"A", "lone he", "Alone he"},
		{"O", "rmerod", "Ormerod"},
		{"A", "man, then,", "A man, then,"},
	} {
		// A browser draws the letter before the heading.
		page := append(layout.Page{line(c.letter, margin, top+pitch, 30), line("One", margin, 60, 14)},
			page("      "+c.rest+" came down the road, and", "      Anna saw the man stop at the gate of", "her house.")...)
		assert.Equal(t, []string{"#One", c.want + " came down the road, and Anna saw the man stop at the gate of her house."}, read([]layout.Page{page}))
	}
}
