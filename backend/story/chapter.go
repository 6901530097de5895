package story

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// Chapter is a titled part of a story.
type Chapter struct {
	Title string `json:"title"`
	Span
}

// NumberedChapter is a chapter as a reader knows it.
type NumberedChapter struct {
	Heading string `json:"heading"`
	// Number follows the headings where they count, and is then 0 for a prologue.
	Number int `json:"number"`
}

// Part is a chapter, or the matter that comes before the first or after the last.
type Part struct {
	// Number is 0 for front matter. Back matter follows the last chapter's, and so is past any limit.
	Number  int
	Heading string
	Span
}

// Parts yields those that together cover the text.
func (d Document) Parts() iter.Seq[Part] {
	return func(yield func(Part) bool) {
		body := d.Body()
		if body.Start > 0 && !yield(Part{0, "Front matter", Span{End: body.Start}}) {
			return
		}
		for i, chapter := range d.Chapters {
			if !yield(Part{i + 1, chapter.Heading(i + 1), chapter.Span}) {
				return
			}
		}
		if len(d.Chapters) > 0 && body.End < len(d.Text) {
			yield(Part{len(d.Chapters) + 1, "Back matter", Span{Start: body.End, End: len(d.Text)}})
		}
	}
}

// Body is the text from the first chapter to the last.
func (d Document) Body() Span {
	if len(d.Chapters) == 0 {
		return Span{}
	}
	return Span{Start: d.Chapters[0].Start, End: d.Chapters[len(d.Chapters)-1].End}
}

// Passage returns a stretch of one of the story's parts.
func (d Document) Passage(part Part, span Span) Passage {
	passage := Passage{StoryID: d.ID, Title: d.Title, Chapter: part.Number, Heading: part.Heading, Span: span, Text: span.Of(d.Text)}
	if len(d.Chapters) == 1 && part.Number == 1 {
		passage.Heading = ""
	}
	return passage
}

// Heading is what the chapter with some number is called where it stands alone: "IV" becomes "Chapter IV".
func (c Chapter) Heading(number int) string {
	if numeral, _, _ := strings.Cut(c.Title, " ("); c.Title != "" && strings.Trim(numeral, "0123456789IVXLC.") == "" {
		return "Chapter " + c.Title
	}
	return cmp.Or(c.Title, fmt.Sprintf("Chapter %d", number))
}

// Place names the story and the chapter that a passage is from.
func (p Passage) Place() string {
	return p.Title + ", " + cmp.Or(p.Heading, fmt.Sprintf("chapter %d", p.Chapter))
}

// Correction is a person's word on whether a chapter begins at a byte.
type Correction struct {
	At int `json:"at"`
	// Joined is set if none does. Otherwise Title is the chapter's.
	Joined bool   `json:"joined,omitempty"`
	Title  string `json:"title,omitempty"`
}

// Corrected returns the chapters with the corrections made. Making them twice changes nothing.
func (d Document) Corrected() []Chapter {
	chapters := slices.Clone(d.Chapters)
	find := func(at int) (int, bool) {
		return slices.BinarySearchFunc(chapters, at, func(c Chapter, at int) int { return c.Start - at })
	}
	end := d.Body().End
	for _, c := range d.Corrections {
		switch i, found := find(c.At); {
		case c.Joined || c.At < 0 || c.At >= len(d.Text):
		case found:
			chapters[i].Title = c.Title
		default:
			chapters = slices.Insert(chapters, i, Chapter{Title: c.Title, Span: Span{Start: c.At}})
		}
		if end <= c.At && c.At < len(d.Text) { // started or joined, what was taken for back matter is story after all
			end = len(d.Text)
		}
	}
	for _, c := range d.Corrections {
		if i, found := find(c.At); c.Joined && found && len(chapters) > 1 {
			chapters = slices.Delete(chapters, i, i+1)
		}
	}
	for i := range slices.Backward(chapters) {
		chapters[i].End, end = end, chapters[i].Start
	}
	return chapters
}

// ParagraphAt returns the start of the paragraph that holds a byte of the text.
func (d Document) ParagraphAt(at int) int {
	const between = "\n\n"
	if before := strings.LastIndex(d.Text[:max(0, min(at, len(d.Text)))], between); before >= 0 {
		return before + len(between)
	}
	return 0
}

// Contents is how a story is divided.
type Contents struct {
	StoryID  string    `json:"story_id"`
	Title    string    `json:"title"`
	Chapters []Chapter `json:"chapters"`
	// Length is the bytes of the text. Any before the first chapter are front matter, and any after the last back matter.
	Length int `json:"length"`
	// Offered are better chapters for a story that an earlier release divided.
	Offered []Chapter `json:"offered,omitempty"`
	// Notes say what looks wrong, such as a gap in the numbers.
	Notes []string `json:"notes,omitempty"`
}
