package wording

import (
	"math"
	"regexp"
	"strings"

	"github.com/dustin/go-humanize"

	"storyshelf/backend/story"
)

const wordCount = `(?:\d[\d.]*k?|a|` + cardinals + `)(?: hundred| thousand| k)*`

var lengthPattern = regexp.MustCompile(`\b(?:` + strings.Join([]string{
	`(?:between |from )?(?P<least>` + wordCount + `)(?: words)? (?:and |to )?(?P<most>\d[\d.]*k?|` + wordCount + ` thousand)`,
	`(?:at least|no (?:less|fewer|shorter) than|min|minimum(?: of)?) (?P<least>` + wordCount + `)`,
	`(?:at most|up to|no (?:more|longer) than|max|maximum(?: of)?) (?P<most>` + wordCount + `)`,
	`(?:over|above|exceeds?|exceeding|(?:more|longer|bigger|greater) th[ae]n) (?P<over>` + wordCount + `)`,
	`(?:under|below|sub|(?:less|fewer|shorter|smaller) th[ae]n) (?P<under>` + wordCount + `)`,
	`(?P<least>` + wordCount + `)(?: words)? (?:plus|(?:or|and) (?:more|over|longer|up|above))`,
	`(?P<most>` + wordCount + `)(?: words)? (?:max|tops|(?:or|and) (?:less|fewer|under|shorter|below))`,
	`exactly (?P<exactly>` + wordCount + `)`,
}, "|") + `)(?P<unit> words?(?: long)?)?\b`)

func (s *Shelf) findLengths(words Sentence) (finds []find) {
	for f, said := range words.matches(lengthPattern) {
		least, most, label := lengthOf(said)
		// With no unit, "over 300" may as well be of sheep, and "from 1850 to 1900" of years.
		next, hasUnit := words.At(f.to), strings.Contains(said[""], "word") || strings.Contains(said[""]+" ", "k ")
		if !hasUnit && (max(least, most%math.MaxInt) < 100 || said["least"] != "" && said["most"] != "" || !next.Paused && !s.model.isCommon(next.meant) || next.Is("pages chapters minutes")) {
			continue
		}
		f.Name = Name{Kind: story.ChipLength, Label: label, Stories: s.fitting(func(one story.Story) bool { return least <= one.Words && one.Words <= most })}
		finds = append(finds, f)
	}
	return finds
}

// lengthOf returns a range of word counts, with both ends included.
func lengthOf(said map[string]string) (least, most int, label string) {
	count := func(group string) int { return numberOf(said[group]) }
	words := func(bound string, n int) string { return bound + " " + humanize.Comma(int64(n)) + " words" }
	switch least, most = count("least"), count("most"); {
	case said["exactly"] != "":
		return count("exactly"), count("exactly"), words("of exactly", count("exactly"))
	case said["over"] != "":
		return count("over") + 1, math.MaxInt, words("over", count("over"))
	case said["under"] != "":
		return 0, count("under") - 1, words("under", count("under"))
	case said["most"] == "":
		return least, math.MaxInt, words("of at least", least)
	case said["least"] == "":
		return 0, most, words("of at most", most)
	case least*1000 < most && !strings.HasSuffix(said["most"], "0"): // "3-5k"
		least *= 1000
	}
	least, most = min(least, most), max(least, most)
	return least, most, words("between "+humanize.Comma(int64(least))+" and", most)
}
