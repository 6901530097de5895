package extract

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// personName is a few capitalised words, which "then it was dark" is not.
const personName = `(?:(?:\p{Lu}\S*|and|&|d[aeiu]|del|der|la|le|van|von) ){0,5}(?:\p{Lu}\S*\pL|[JS]r\.|\(.*\))`

var (
	byline   = regexp.MustCompile(`^(?:(?i:author):\s*(.+)|(?i:(?:written |an? (?:short )?(?:story|novel|novella) )?by:?)\s+(` + personName + `))$`)
	loneBy   = regexp.MustCompile(`^(?i:(?:written )?by)$`)
	nameLike = regexp.MustCompile(`^` + personName + `$`)
)

// authorIn returns the name in a byline, or "".
func authorIn(b block) string {
	text := b.text
	if !b.isProse() {
		text = withoutFullStop(text) // in prose it ends a sentence: "By Monday."
	}
	match := byline.FindStringSubmatch(text)
	if match == nil || strings.HasPrefix(folded(match[2]), "the ") {
		return ""
	}
	return match[1] + match[2]
}

func isByline(b block) bool { return authorIn(b) != "" }

// findByline returns the block that names the author, or -1. "By Candlelight" may be a title or a chapter's.
func (d *draft) findByline(page []block) int {
	for i, b := range page {
		if !isByline(b) {
			continue
		}
		if !strings.HasPrefix(b.text, "By ") && !strings.HasPrefix(b.text, "BY ") {
			return i
		}
		aboveByline := i+1 < len(page) && isByline(page[i+1]) && (i == 0 || startsLower(page[i+1].text))
		isChapter := b.level > 0 && !strings.Contains(authorIn(b), " ") && d.blocks[i+1].level == 0 &&
			slices.ContainsFunc(d.blocks[i+1:], func(peer block) bool { return peer.level == b.level })
		if isTitle := b.isTitle || d.isCalled(b) || i == 0 && b.level > 0 || aboveByline; !isTitle && !isChapter {
			return i
		}
	}
	return -1
}

// liftByline moves the author's name from the text to its field, and returns
// where it stood, or 0. It needs no "by" if the metadata or the sender of a manuscript has the same name.
func (d *draft) liftByline(sender string) int {
	page := d.titlePage(titlePageBlocks)
	printed := sender
	at := d.findByline(page)
	if at >= 0 {
		printed = authorIn(page[at])
	} else {
		at = slices.IndexFunc(page, func(b block) bool {
			name := strings.TrimPrefix(folded(b.text), "by ")
			return !d.isCalled(b) && (sameWords(name, d.author) || sameWords(name, sender))
		})
	}
	if printed == strings.ToUpper(printed) {
		printed = capitalisedName(printed)
	}
	// A word processor's author is whoever owns the computer.
	if !sameWords(printed, d.author) && (!d.stated || d.author == "") {
		d.author = cmp.Or(printed, d.author)
	}
	if at < 0 {
		return 0
	}
	d.blocks = slices.Delete(d.blocks, at, at+1)
	return at
}

var longWord = regexp.MustCompile(`\pL{2,}`)

// capitalisedName turns "J.M. O'HARA" into "J.M. O'Hara".
func capitalisedName(name string) string {
	return strings.ReplaceAll(longWord.ReplaceAllStringFunc(name, tidyCase), " And ", " and ")
}

// splitTitlePage makes a block of each line, where the title, the byline or an address share a paragraph.
func (d *draft) splitTitlePage() {
	page := d.titlePage(contactBlocks)
	var split []block
	for _, b := range page {
		var lines []block
		for line := range strings.SplitSeq(b.text, "\n") {
			lines = append(lines, block{text: line})
		}
		lines[0].level, lines[0].isTitle, lines[0].listed = b.level, b.isTitle, b.listed
		if !slices.ContainsFunc(lines, isFrontLine) {
			lines = []block{b}
		}
		split = append(split, lines...)
	}
	if at := slices.IndexFunc(split, matches(loneBy)); at >= 0 && at+1 < len(split) {
		if joined := (block{text: "by " + split[at+1].text, level: split[at+1].level}); isByline(joined) {
			split = slices.Replace(split, at, at+2, joined)
		}
	}
	d.blocks = slices.Replace(d.blocks, 0, len(page), split...)
}

func isFrontLine(b block) bool {
	return isByline(b) || isContact(b) || wordCount.MatchString(b.text) || loneBy.MatchString(b.text)
}
