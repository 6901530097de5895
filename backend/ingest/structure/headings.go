package structure

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/internal/terms"
)

// The levels of the headings that have no style.
const (
	partLevel    = 1 // a prologue too, which stands outside the count
	chapterLevel = 2
)

// framing matches the heading of a chapter that has a name in place of a number.
var framing = regexp.MustCompile(`^(?i:(?:the |first |second )?(?:prologue|prelude|interlude|epilogue|conclusion|(?:final|bonus|extra|concluding) chapter)(?: (?:\d+|[ivx]+))?)` + subtitled)

// subtitled is what may follow such a name.
const subtitled = `(?:[.:]|(?:\.?\n|\s*[:—–(]| -|--).{1,80}|[.,] \p{Lu}(?:\P{Ll}{1,80}|.{0,60}\pL))?$`

// IsHeading reports whether a line says by its words alone that it is one, wherever it stands.
func IsHeading(line string) bool {
	l, isLabel := labelOf(line)
	return isLabel && (l.isChapter() && !l.spoken || l.isPart()) || len(line) <= LongestHeading && framing.MatchString(line)
}

// MayBeHeading reports whether a line could be one of a series.
func MayBeHeading(line string) bool {
	_, isLabel := labelOf(line)
	return isLabel || IsHeading(line)
}

// markHeadings gives a level to the headings that have no style. contents are the lines of a printed list of them.
func markHeadings(blocks []Block, contents []string) {
	deepest, given := 0, 0
	for _, b := range blocks {
		if deepest = max(deepest, b.Level); (b.Level > 0 && !b.isTitle || b.Listed != nil) && matterOf(b.Text) == noMatter {
			given++
		}
	}
	level, all := deepest+1, numberedSeries(blocks)
	var alike []int
	if given < 2 && (len(all) == 0 || !all[0].members[0].isChapter()) {
		alike = lookalikeSeries(blocks)
	}
	// "The First Day" and "The Second Day" may be two titles among many.
	if len(all) > 0 && len(alike) >= 2*len(all[0].members) && slices.Contains(alike, all[0].members[0].at) && all[0].members[0].numerals == inWords {
		all = nil
	}
	if len(all) > 0 {
		level = markSeries(blocks, all, max(level, chapterLevel))
	}
	// One styled heading is the title. Any more, and the book has said what its chapters are.
	if given < 2 {
		found := namedSeries(blocks, contents)
		if found == nil && len(all) == 0 {
			found = alike
		}
		for _, at := range found {
			// What stands under a number is that chapter's title.
			if blocks[at].Level == 0 && (at == 0 || !blocks[at-1].inSeries) && (len(all) == 0 || at > all[0].members[0].at) {
				blocks[at].Level, blocks[at].inSeries = level, true
			}
		}
	}
	for i, b := range blocks {
		if l, _ := labelOf(b.Text); b.Level == 0 && IsHeading(b.Text) && !l.isChapter() {
			blocks[i].Level = partLevel
		}
	}
	markMatter(blocks)
}

// markSeries marks the best series, and those that gather its chapters or come before them. It returns the level of the chapters.
func markSeries(blocks []Block, all []series, level int) int {
	if len(all) > 1 && all[0].isScenesOf(all[1]) {
		all = all[1:]
	}
	main := all[0].members
	if main[0].isChapter() {
		level = chapterLevel
	}
	if at := slices.IndexFunc(main, func(m member) bool { return blocks[m.at].Level > 0 }); at >= 0 {
		level = blocks[main[at].at].Level
	}
	for _, m := range main {
		blocks[m.at].Level, blocks[m.at].inSeries = cmp.Or(blocks[m.at].Level, level), true
	}
	for _, s := range all[1:] {
		first, last := s.members[0], s.members[len(s.members)-1]
		leadsIn := last.at < main[0].at && last.words-first.words >= shortestPrologue*(len(s.members)-1)
		if leadsIn || s.gathers(all[0]) {
			for _, m := range s.members {
				blocks[m.at].Level = cmp.Or(blocks[m.at].Level, partLevel)
			}
		}
	}
	return level
}

// isNumbered is true of a heading that gives a place in the book, as "II" and "Prologue" do.
func (b Block) isNumbered() bool { return b.Level > 0 && (IsHeading(b.Text) || isBare(b.Text)) }

// isBare is true of a heading that has a number and no title.
func isBare(heading string) bool {
	l, isLabel := labelOf(heading)
	return isLabel && !l.titled
}

// isProse is false of a heading, and of a line in capitals that stands for one.
func (b Block) isProse() bool {
	return b.Level == 0 && (strings.ContainsFunc(b.Text, unicode.IsLower) || !strings.ContainsFunc(b.Text, unicode.IsUpper))
}

// IsStory is true of prose that is too long to be a line of a title page or of contents.
func (b Block) IsStory() bool {
	const longestSentence, longestLine = 12, 30 // words
	for line := range strings.SplitSeq(b.Text, "\n") {
		if words := terms.Count(line); words > longestLine || words > longestSentence && EndsSentence(line) {
			return b.isProse()
		}
	}
	return false
}
