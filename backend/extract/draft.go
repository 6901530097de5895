package extract

import (
	"regexp"
	"strings"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// draft is what a format's parser finds in a file.
type draft struct {
	title, author string // empty unless the format has a place for them
	blocks        []block
}

// block is a paragraph or a heading.
type block struct {
	text    string
	heading bool
}

// shortestPrologue is the fewest words before the first heading that make a
// chapter of their own. Fewer are a dedication, and chapter 1 stays chapter 1.
const shortestPrologue = 100

var chapterHeading = regexp.MustCompile(`(?i)^(chapter|part|book)\s+(\d+|[ivxlc]+|` +
	`(twenty|thirty|forty|fifty)?-?(one|two|three|four|five|six|seven|eight|nine)|` +
	`ten|eleven|twelve|[a-z]+teen|twenty|thirty|forty|fifty)(\s*[.:—–-].{0,80}|\n.{0,80})?$`)

// add appends a block, unless it is blank.
func (d *draft) add(text string, heading bool) {
	if text = strings.TrimSpace(text); text != "" {
		d.blocks = append(d.blocks, block{text, heading || chapterHeading.MatchString(text)})
	}
}

func (d draft) document(fileName string) story.Document {
	d.liftTitlePage()
	if d.title == "" {
		d.title = titleFromFileName(fileName)
	}
	var text strings.Builder
	chapters := []story.Chapter{{Title: d.title}}
	for i, block := range d.blocks {
		if i > 0 {
			text.WriteString("\n\n")
		}
		// A heading with nothing under it is a line of contents or a part title.
		if block.heading && i+1 < len(d.blocks) && !d.blocks[i+1].heading {
			chapters[len(chapters)-1].End = text.Len()
			chapters = append(chapters, story.Chapter{Title: oneLine(block.text), Span: story.Span{Start: text.Len()}})
		}
		text.WriteString(block.text)
	}
	chapters[len(chapters)-1].End = text.Len()
	if len(chapters) > 1 && terms.Count(chapters[0].Of(text.String())) < shortestPrologue {
		chapters = chapters[1:]
		chapters[0].Start = 0
	}
	return story.Document{
		Story:    story.Story{Title: d.title, Author: d.author, Words: terms.Count(text.String())},
		Text:     text.String(),
		Chapters: chapters,
	}
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
