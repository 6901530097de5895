package structure

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// personName is a few capitalised words, which "then it was dark" is not.
const personName = `(?:(?:\p{Lu}\S*|and|&|d[aeiu]|del|der|la|le|van|von) ){0,5}(?:\p{Lu}\S*\pL|[JS]r\.|\(.*\))`

var (
	byline   = regexp.MustCompile(`^(?:(?i:author):\s*(.+)|(?i:(?:written |an? (?:short )?(?:story|novel|novella) )?by:?)\s+(.{1,80}))$`)
	loneBy   = regexp.MustCompile(`^(?i:(?:written )?by)$`)
	nameLike = regexp.MustCompile(`^` + personName + `$`)
)

// authorIn returns the name in a byline, or "".
func authorIn(b Block) string {
	text := b.Text
	if !b.isProse() {
		text = withoutFullStop(text) // in prose it ends a sentence: "By Monday."
	}
	match := byline.FindStringSubmatch(text)
	if match == nil || match[1] == "" && !isName(match[2], StartsLower(text)) {
		return ""
	}
	return match[1] + match[2]
}

// isName is true of a few words that are no phrase, in any case. One plain word, as in "By morning", needs a sign that a name is due.
func isName(text string, isDue bool) bool {
	const longest = 5 // words
	if strings.HasPrefix(Folded(text), "the ") {
		return false
	}
	words := strings.Fields(text)
	isPhrase := len(words) > longest || EndsSentence(text) || strings.ContainsAny(text, ",;:") ||
		slices.ContainsFunc(words, func(word string) bool { return terms.IsStopWord(word) && word != "and" })
	return nameLike.MatchString(text) || !isPhrase && (isDue || len(words) > 1 || handle.MatchString(text))
}

var (
	titleBy = regexp.MustCompile(`^(.+?)(,?) (?i:by) (.+)$`)
	// handle matches what a writer goes by on the web.
	handle = regexp.MustCompile(`^\S*(?:[_\d]|\p{Ll}\p{Lu})\S*$`)
)

// splitByline parts "The Mill by Ann Lee". "Death by Water" has too little of a name, and a story with another author keeps its title whole.
func (d *Draft) splitByline() {
	match := titleBy.FindStringSubmatch(d.Title)
	if match == nil {
		return
	}
	title, comma, name := match[1], match[2], match[3]
	if SameWords(name, d.Author) || !d.Stated && d.Author == "" && isName(name, false) && (comma != "" || strings.Contains(name, " ") || handle.MatchString(name)) {
		d.Title, d.Author = title, cmp.Or(d.Author, name)
	}
}

func isByline(b Block) bool { return authorIn(b) != "" }

// findByline returns the block that names the author, or -1. "By Candlelight" may be a title or a chapter's.
func (d *Draft) findByline(page []Block) int {
	for i, b := range page {
		if !isByline(b) {
			continue
		}
		if !strings.HasPrefix(b.Text, "By ") && !strings.HasPrefix(b.Text, "BY ") {
			return i
		}
		aboveByline := i+1 < len(page) && isByline(page[i+1]) && (i == 0 || StartsLower(page[i+1].Text))
		isChapter := b.Level > 0 && !strings.Contains(authorIn(b), " ") && d.Blocks[i+1].Level == 0 &&
			slices.ContainsFunc(d.Blocks[i+1:], func(peer Block) bool { return peer.Level == b.Level })
		if isTitle := b.isTitle || d.isCalled(b) || i == 0 && b.Level > 0 || aboveByline; !isTitle && !isChapter {
			return i
		}
	}
	return -1
}

// liftByline moves the author's name from the text to its field, and returns
// where it stood, or 0. It needs no "by" if the metadata or the sender of a manuscript has the same name.
func (d *Draft) liftByline(sender string) int {
	page := d.titlePage(titlePageBlocks)
	printed := sender
	at := d.findByline(page)
	if at >= 0 {
		printed = authorIn(page[at])
	} else {
		at = slices.IndexFunc(page, func(b Block) bool {
			name := strings.TrimPrefix(Folded(b.Text), "by ")
			return !d.isCalled(b) && (SameWords(name, d.Author) || SameWords(name, sender))
		})
	}
	if printed == strings.ToUpper(printed) {
		printed = capitalisedName(printed)
	}
	// A word processor's author is whoever owns the computer.
	if !SameWords(printed, d.Author) && (!d.Stated || d.Author == "") {
		d.Author = cmp.Or(printed, d.Author)
	}
	if at < 0 {
		return 0
	}
	d.Blocks = slices.Delete(d.Blocks, at, at+1)
	return at
}

var longWord = regexp.MustCompile(`\pL{2,}`)

// capitalisedName turns "J.M. O'HARA" into "J.M. O'Hara".
func capitalisedName(name string) string {
	return strings.ReplaceAll(longWord.ReplaceAllStringFunc(name, tidyCase), " And ", " and ")
}

// splitTitlePage makes a block of each line, where the title, the byline or an address share a paragraph.
func (d *Draft) splitTitlePage() {
	page := d.titlePage(contactBlocks)
	var split []Block
	for _, b := range page {
		var lines []Block
		for line := range strings.SplitSeq(b.Text, "\n") {
			lines = append(lines, Block{Text: line})
		}
		lines[0].Level, lines[0].isTitle, lines[0].Listed = b.Level, b.isTitle, b.Listed
		if !slices.ContainsFunc(lines, isFrontLine) {
			lines = []Block{b}
		}
		split = append(split, lines...)
	}
	if at := slices.IndexFunc(split, Matches(loneBy)); at >= 0 && at+1 < len(split) {
		if joined := (Block{Text: "by " + split[at+1].Text, Level: split[at+1].Level}); isByline(joined) {
			split = slices.Replace(split, at, at+2, joined)
		}
	}
	d.Blocks = slices.Replace(d.Blocks, 0, len(page), split...)
}

func isFrontLine(b Block) bool {
	return isByline(b) || isContact(b) || wordCount.MatchString(b.Text) || loneBy.MatchString(b.Text)
}
