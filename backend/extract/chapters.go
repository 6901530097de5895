package extract

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/story"
	"storyshelf/backend/terms"
)

// shortestPrologue is the fewest words before the first heading that make a
// chapter of their own. Fewer are a dedication, and chapter 1 stays chapter 1.
const shortestPrologue = 100

// numberedHeading matches "Chapter 3", "PART TWO: Home" and the like.
var numberedHeading = regexp.MustCompile(`^(?i:(chapter|part|book)\s+(?:\d+|[ivxlc]+|` +
	`(?:(?:twenty|thirty|forty|fifty)[- ])?(?:one|two|three|four|five|six|seven|eight|nine)|` +
	`ten|eleven|twelve|[a-z]+teen|twenty|thirty|forty|fifty))` +
	`(?:[.:]?\n.{1,80}|\s*[.:—–-].{0,80}| \p{Lu}.{0,78}[^.,])?$`)

// unstyledLevel returns the level of a heading that only its words give away, or 0.
func unstyledLevel(text string) int {
	switch match := numberedHeading.FindStringSubmatch(text); {
	case match == nil:
		return 0
	case strings.EqualFold(match[1], "chapter"):
		return 2
	default:
		return 1
	}
}

// chapterLevel returns the deepest level of heading that opens a chapter, so
// that the scenes within a chapter do not shift the author's numbering.
func chapterLevel(blocks []block) int {
	var levels []int
	for _, b := range blocks {
		if unstyledLevel(b.text) == 2 {
			return b.level
		}
		if b.level > 0 {
			levels = append(levels, b.level)
		}
	}
	slices.Sort(levels)
	if len(levels) == 0 {
		return 0
	}
	// A lone heading above all the others is a subtitle.
	return levels[min(1, len(levels)-1)]
}

// layOut joins the blocks into one text, and finds its chapters.
func layOut(title string, blocks []block) (string, []story.Chapter) {
	deepest := chapterLevel(blocks)
	opens := func(b block) bool { return 0 < b.level && b.level <= deepest }
	proseFollows := func(rest []block) bool {
		next := slices.IndexFunc(rest, func(b block) bool { return opens(b) || b.isProse() })
		return next >= 0 && rest[next].isProse()
	}

	var text strings.Builder
	chapters, prologueWords := []story.Chapter{{Title: title}}, 0
	for i, b := range blocks {
		if i > 0 {
			text.WriteString("\n\n")
		}
		// A heading with no prose under it is a line of contents or a part title.
		if opens(b) && proseFollows(blocks[i+1:]) {
			chapters[len(chapters)-1].End = text.Len()
			chapters = append(chapters, story.Chapter{Title: terms.OneLine(b.text), Span: story.Span{Start: text.Len()}})
		}
		if len(chapters) == 1 && b.isProse() {
			prologueWords += terms.Count(b.text)
		}
		text.WriteString(b.text)
	}
	chapters[len(chapters)-1].End = text.Len()
	if len(chapters) > 1 && prologueWords < shortestPrologue {
		chapters = chapters[1:]
		chapters[0].Start = 0
	}
	return text.String(), chapters
}

// isProse is false of a heading, and of a line in capitals that stands for one.
func (b block) isProse() bool {
	return b.level == 0 && (strings.ContainsFunc(b.text, unicode.IsLower) || !strings.ContainsFunc(b.text, unicode.IsUpper))
}
