package structure

import (
	"regexp"
	"slices"
	"strings"
)

// matter has a bit for each end of a book at which a heading is no chapter's.
type matter int

const (
	noMatter matter = iota
	frontMatter
	backMatter
)

const eitherEnd = `acknowledge?ments?|about th(?:e|is) \pL+|(?:also|books|other books) by .{1,40}|copyright(?: page)?|licen[cs]e|(?:\pL+['’]s|end|foot) ?notes?|notes|credits`

var (
	frontHeading = regexp.MustCompile(`^(?i:` + eitherEnd + `|(?:\pL+['’]s )?(?:preface|foreword|introduction)(?: to .{1,40})?|advertisement|dedication|epigraph|` +
		`cover|(?:half )?title(?: page)?|(?:table of )?contents|(?:list of )?illustrations|summary|tags|information|praise for .{1,60})` + subtitled)
	backHeading = regexp.MustCompile(`^(?i:` + eitherEnd + `|afterword|appendi(?:x(?: \w{1,4})?|ces)|glossary|bibliography|index|colophon)` + subtitled)
	// detail matches "Rating: General", and the first half of that alone.
	detail = regexp.MustCompile(`^(\p{Lu}[\pL ]{2,24}):(?: |$)`)
)

func matterOf(heading string) (m matter) {
	if len(heading) > LongestHeading {
		return m
	}
	if frontHeading.MatchString(heading) {
		m |= frontMatter
	}
	if backHeading.MatchString(heading) {
		m |= backMatter
	}
	return m
}

// markMatter makes headings of such lines as "Preface" and "Notes", where they stand outside all the others.
func markMatter(blocks []Block) {
	first, last := len(blocks), 0
	for i, b := range blocks {
		if b.inSeries || b.Listed != nil || b.Level > 0 && matterOf(b.Text) == noMatter {
			// A chapter 1 at the very end is a taste of another book.
			if numberOf(b.Text) != 1 || i <= first {
				last = i
			}
			first = min(first, i)
		}
	}
	words, before := ProseWords(blocks), 0
	for i, b := range blocks {
		if before += ProseWords(blocks[i : i+1]); b.Level > 0 || detail.MatchString(b.Text) {
			continue
		}
		if m := matterOf(b.Text); m&frontMatter != 0 && i < first && first < len(blocks) || m&backMatter != 0 && i > last && 2*before > words {
			blocks[i].Level = partLevel
		}
	}
}

// isDetails reports whether some blocks are mostly what an archive or a catalogue says of a story. The speakers of a play come again.
func isDetails(blocks []Block) bool {
	const fewest = 3
	lines, names := 0, map[string]bool{}
	for _, b := range blocks {
		for line := range strings.SplitSeq(b.Text, "\n") {
			lines++
			if match := detail.FindStringSubmatch(line); match != nil && !mailHeader.MatchString(line) {
				if names[match[1]] {
					return false
				}
				names[match[1]] = true
			}
		}
	}
	return len(names) >= max(fewest, lines/3) && len(slices.DeleteFunc(slices.Clone(blocks), func(b Block) bool { return !b.IsStory() })) < len(names)
}

// withoutMatter returns the starts that are chapters, and the block at which the last of them ends.
func withoutMatter(starts []Heading, blocks []Block, title string) (chapters []Heading, end int) {
	end = len(blocks)
	words := ProseWords(blocks)
	if back := backMatterIn(starts, blocks, words); back < len(starts) {
		starts, end = starts[:back], starts[back].at
	}
	// Where the book counts from one, only a prologue comes before that.
	front := slices.IndexFunc(starts, Heading.opensBook)
	if front < 0 || 2*ProseWords(blocks[:starts[front].at]) > words || !slices.ContainsFunc(starts, Heading.countsOn) {
		for front = 0; front+1 < len(starts); front++ {
			if matterOf(starts[front].Title)&frontMatter == 0 && (starts[front].opensBook() || !isDetails(blocks[starts[front].at:starts[front+1].at])) {
				break
			}
		}
	}
	if chapters = starts[front:]; len(chapters) == 0 || front == 0 && leadIsStory(blocks[:starts[0].at], starts[0], words) {
		chapters = slices.Insert(chapters, 0, Heading{Title: title})
	}
	return chapters, afterTheEnd(blocks[:end], chapters[len(chapters)-1].at, words)
}

// backMatterIn returns the first start that is named as back matter and has no chapter after it, or else their count.
func backMatterIn(starts []Heading, blocks []Block, allWords int) int {
	back, end, after := len(starts), len(blocks), 0
	for i, start := range slices.Backward(starts) {
		// A book's notes are less than its story.
		if after += ProseWords(blocks[start.at:end]); 2*after > allWords || start.countsOn() || framing.MatchString(start.Title) {
			break
		}
		// Notes that come after each chapter end nothing.
		recurs := func() bool {
			return slices.ContainsFunc(starts[:i], func(h Heading) bool { return h.Title == start.Title })
		}
		if end = start.at; matterOf(start.Title)&backMatter != 0 && (i+1 == back || 3*after <= allWords && !recurs()) {
			back = i
		}
	}
	return back
}

// shortestPrologue is the fewest words that make a chapter with no heading. Fewer are a dedication.
const shortestPrologue = 100

// leadIsStory reports whether the text before the first heading is a chapter. Before chapter 1 it would put every number out by one.
func leadIsStory(lead []Block, first Heading, allWords int) bool {
	words := ProseWords(lead)
	switch {
	case !slices.ContainsFunc(lead, Block.IsStory) || isDetails(lead):
		return false
	case first.opensBook():
		return 2*words > allWords
	default:
		return words >= shortestPrologue || 4*words > allWords || first.countsOn()
	}
}

func (h Heading) opensBook() bool {
	l, isLabel := labelOf(h.Title)
	return isLabel && l.number <= 1 || framing.MatchString(h.Title) && !strings.Contains(Folded(h.Title), "epilogue")
}

func (h Heading) countsOn() bool { return numberOf(h.Title) > 1 }

// afterTheEnd returns the block that follows a last chapter's "The End", or else the count of them all.
func afterTheEnd(blocks []Block, lastChapter, allWords int) int {
	const longest = len("_THE END._")
	at := slices.IndexFunc(blocks[lastChapter:], func(b Block) bool {
		return len(b.Text) <= longest && !StartsLower(b.Text[min(4, len(b.Text)):]) && (Folded(b.Text) == "the end" || Folded(b.Text) == "finis")
	})
	if at <= 0 || 4*ProseWords(blocks[lastChapter+at:]) > allWords {
		return len(blocks)
	}
	return lastChapter + at + 1
}
