package split

import (
	"hash/crc32"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Scenes cuts each chapter into runs of whole sentences that do not overlap, of at most so many bytes.
// Each cut is chosen by the words that follow it, so an edit leaves all but the nearest cuts as they were.
func Scenes(doc story.Document, size int) (scenes []story.Passage) {
	for part := range doc.Parts() {
		if part.Number == 0 || part.Number > len(doc.Chapters) {
			continue
		}
		text := part.Of(doc.Text)
		for _, span := range halve(seamsOf(text), size) {
			scenes = append(scenes, doc.Passage(part, story.Span{Start: part.Start + span.Start, End: part.Start + span.End}))
		}
	}
	return scenes
}

// seam is a sentence, and how good a place its start is for a cut.
type seam struct {
	story.Span
	merit uint64
}

func seamsOf(text string) (seams []seam) {
	var before story.Span
	for _, sentence := range Sentences(text) {
		words, kind := sentence.Of(text), uint64(0)
		switch {
		case !strings.ContainsFunc(before.Of(text), terms.InWord): // an ornament between scenes
			kind = 3
		case !strings.Contains(text[before.End:sentence.Start], "\n"):
		case strings.IndexAny(words, `"“‘'`) == 0: // a reply would lose its speaker
			kind = 1
		default:
			kind = 2
		}
		seams, before = append(seams, seam{sentence, kind<<32 | uint64(crc32.ChecksumIEEE([]byte(words)))}), sentence
	}
	return seams
}

// halve cuts at the best seam, and then each side again, until all is short enough.
func halve(seams []seam, size int) []story.Span {
	if len(seams) == 0 {
		return nil
	}
	whole := story.Span{Start: seams[0].Start, End: seams[len(seams)-1].End}
	if whole.End-whole.Start <= size || len(seams) == 1 {
		return []story.Span{whole}
	}
	// The margin grows with a very long chapter, which keeps the time nearly linear.
	margin := max(2*size/5, (whole.End-whole.Start)/64)
	best, merit := len(seams)/2, uint64(0)
	for i, s := range seams {
		if s.merit > merit && s.Start-whole.Start >= margin && whole.End-s.Start >= margin {
			best, merit = i, s.merit
		}
	}
	return append(halve(seams[:best], size), halve(seams[best:], size)...)
}
