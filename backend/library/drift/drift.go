// Package drift finds where a place in a story has gone to in an edit of it.
package drift

import (
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// spoilerWeight is how many phrases of what has been read are given up to withhold one that
// has not. So a later chapter that is moved forward stays withheld, but a stray line does not cut the limit short.
const spoilerWeight = 4

// Edit relates a story's text to the one that takes its place.
type Edit struct {
	before, after story.Document
	anchors       []anchor
}

// Between compares two texts of a story. If before's has been lost, its chapters' titles are all there is to go by.
func Between(before, after story.Document) Edit {
	e := Edit{before: before, after: after}
	if before.Text != after.Text {
		e.anchors = anchors(before.Text, after.Text)
	}
	return e
}

// Place returns the byte with the same words, or else the last that surely comes before them.
func (e Edit) Place(at int) int {
	before, after := e.before.Text, e.after.Text
	at = max(0, min(at, len(before)))
	if before == after || at == 0 {
		return at
	}
	read, unread := e.around(at)
	if lead := before[at:unread.before.Start]; strings.HasSuffix(after[read.after.End:unread.after.Start], lead) {
		return unread.after.Start - len(lead)
	}
	if trail := before[read.before.End:at]; strings.HasPrefix(after[read.after.End:], trail) {
		return read.after.End + len(trail)
	}
	return read.after.End
}

// Limit returns the byte from which the new text must be withheld, if the old one was from end.
// A limit at the end of a chapter follows that chapter, unless it has taken in text that was withheld.
func (e Edit) Limit(end int) int {
	last := slices.IndexFunc(e.before.Chapters, func(c story.Chapter) bool { return c.End == end })
	if last < 0 || e.before.Text == e.after.Text {
		return e.Place(end)
	}
	read, unread := e.around(end)
	limit := e.Place(end)
	if read.after.End > 0 {
		limit = min(limit, lineEnd(e.after.Text, read.after.End))
	}
	for _, chapter := range e.after.Chapters {
		if chapter.End > unread.after.Start {
			break
		}
		// One that was rewritten from end to end is known by its title alone.
		if isLastRead := chapter.Start < read.after.End && read.after.End <= chapter.End; isLastRead {
			limit = chapter.End
		} else if chapter.End >= limit && chapter.Title == e.before.Chapters[last].Title {
			return chapter.End
		}
	}
	return limit
}

// around returns the anchors on either side of the cut in the new text that best parts what came
// before a byte of the old one from what came after. The ends of the texts stand in for any that is missing.
func (e Edit) around(at int) (read, unread anchor) {
	score, best, next := 0, 0, 0
	for i, a := range e.anchors {
		if a.before.End <= at {
			score++
		} else if a.before.Start >= at {
			score -= spoilerWeight
		}
		if score > best {
			best, read, next = score, a, i+1
		}
	}
	for _, a := range e.anchors[next:] {
		if a.before.Start >= at && a.after.Start >= read.after.End {
			return read, a
		}
	}
	unread.before.Start, unread.after.Start = max(at, len(e.before.Text)), len(e.after.Text)
	return read, unread
}

func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(line)
}
