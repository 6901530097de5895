package retell

import (
	"slices"

	"storyshelf/backend/story"
)

const (
	// A synopsis is a page, or less for a story too short to fill one with what matters.
	pageWords = 450
	// The story so far gives nearly as much room to its last 3,000 words as to all before them.
	latestSections, latestWords, earlierWords = 8, 160, 200
	// An outline has about a sentence for each section, up to a paragraph for a chapter.
	sectionWords, chapterWords = 16, 110
)

// Synopsis tells all of the book, without its trifles.
func (b Book) Synopsis() []story.Claim {
	return claims(choose(withoutFiller(b.lines()), min(pageWords, sectionWords*(4+b.noted().Sections()))))
}

// InWords is a Synopsis that fills about some length.
func (b Book) InWords(words int) []story.Claim { return claims(choose(b.lines(), words)) }

// SoFar tells all of the book, and dwells on its end.
func (b Book) SoFar() []story.Claim {
	lines := b.lines()
	latest := slices.IndexFunc(lines, func(l line) bool { return l.section >= len(b.sections)-latestSections })
	if latest < 0 {
		latest = len(lines)
	}
	return claims(slices.Concat(choose(withoutFiller(lines[:latest]), earlierWords), choose(withoutFiller(lines[latest:]), latestWords)))
}

// Outline tells each chapter that has notes.
func (b Book) Outline() []story.OutlineChapter {
	outline := []story.OutlineChapter{}
	for rest := b.lines(); len(rest) > 0; {
		first := rest[0].Support
		count := slices.IndexFunc(rest, func(l line) bool { return l.Support.Chapter != first.Chapter })
		if count < 0 {
			count = len(rest)
		}
		words := sectionWords * (2 + rest[count-1].section - rest[0].section)
		if first.Heading != "" { // an undivided story is all one chapter, however long
			words = min(words, chapterWords)
		}
		outline = append(outline, story.OutlineChapter{Chapter: first.Chapter, Heading: first.Heading, Sentences: claims(choose(withoutFiller(rest[:count]), words))})
		rest = rest[count:]
	}
	return outline
}

// Pitch tells in two sentences how the story sets out. It keeps to the first third, so as
// not to give the end away, and is empty until all of that has notes.
func (b Book) Pitch() []story.Claim {
	lines := b.lines()
	if len(lines) == 0 {
		return claims(nil)
	}
	start, end := b.sections[0].Start, b.sections[len(b.sections)-1].End
	last := max(start+(end-start)/3, lines[0].Support.Start) // a very short story may have no line so early
	if slices.ContainsFunc(b.sections, func(s section) bool { return s.End <= last && s.note.Model == "" }) {
		return claims(nil)
	}
	lines = slices.DeleteFunc(lines, func(l line) bool { return l.Support.Start > last })
	return claims(chooseUntil(lines, func(chosen []line) bool { return len(chosen) == 2 }))
}

// claims gives each sentence but the last the space after it.
func claims(lines []line) []story.Claim {
	told := make([]story.Claim, len(lines))
	for i, l := range lines {
		if told[i] = l.Claim; i < len(lines)-1 {
			told[i].Text += " "
		}
	}
	return told
}
