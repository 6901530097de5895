package extract

import (
	"cmp"
	"regexp"
	"slices"

	"storyshelf/backend/terms"
)

// titlePageBlocks is how far into a story a title or a byline may stand.
const titlePageBlocks = 5

var (
	titleField = regexp.MustCompile(`^(?i:title):\s*(.+)$`)
	otherField = regexp.MustCompile(`^(?i:(?:year|published): [^.!?]{0,30}\d{4}|genre: [^.!?]{1,40})$`)
	// A title may ask or exclaim, but then its words are capitalised.
	titleLike = regexp.MustCompile(`^(?:[\pL\d].{0,78}[\pL\d)]|(?:\p{Lu}\S* ){1,7}\p{Lu}\pL+[?!])$`)
	subtitle  = regexp.MustCompile(`^(?i:an?|or,?) `)
	// siteName matches what a web page or a catalogue puts after a title.
	siteName = regexp.MustCompile(`(?: [|·•—–-]|[:;]| by) .*`)
)

// liftTitlePage moves the title and the byline from the text to their fields.
func (d *draft) liftTitlePage() {
	d.splitTitlePage()
	sender := d.dropContactBlock()
	bylineAt := d.liftByline(sender)
	if at := slices.IndexFunc(d.titlePage(titlePageBlocks), matches(titleField)); at >= 0 {
		d.title = cmp.Or(d.title, titleField.FindStringSubmatch(d.blocks[at].text)[1])
		d.blocks = slices.Delete(d.blocks, at, at+1)
		// Only among other fields is "Year: 2157" not the story's own.
		for len(d.blocks) > 1 && otherField.MatchString(d.blocks[0].text) {
			d.blocks = d.blocks[1:]
		}
	} else if at := d.findTitle(bylineAt); at >= 0 {
		if printed := d.blocks[at]; d.title == "" || !d.stated && !sameWords(d.title, printed.text) && (printed.isTitle || d.isCalled(printed)) {
			d.title = tidyCase(terms.OneLine(printed.text))
		}
		d.blocks = slices.Delete(d.blocks, at, at+1)
	}
}

// titlePage returns up to limit blocks from before the story begins. The last block is always the story.
func (d *draft) titlePage(limit int) []block {
	page := d.blocks[:max(0, min(limit, len(d.blocks)-1))]
	if end := slices.IndexFunc(page, func(b block) bool { return b.isStory() || unstyledLevel(b.text) > 0 }); end >= 0 {
		return page[:end]
	}
	return page
}

// findTitle returns the block that holds the title, or -1. A byline, if there was one, stood at bylineAt.
func (d *draft) findTitle(bylineAt int) int {
	page := d.titlePage(titlePageBlocks)
	if at := slices.IndexFunc(page, func(b block) bool { return b.isTitle }); at >= 0 || len(page) == 0 {
		return at
	}
	if 0 < bylineAt && bylineAt <= len(page) {
		if at := slices.IndexFunc(page[:bylineAt], d.isCalled); at >= 0 {
			return at
		}
		for bylineAt > 1 && dedication.MatchString(page[bylineAt-1].text) {
			bylineAt--
		}
		if page[0].level > 0 || bylineAt == 2 && subtitle.MatchString(page[1].text) {
			return 0
		}
		if d.title == "" || titleLike.MatchString(page[bylineAt-1].text) {
			return bylineAt - 1
		}
	}
	first := page[0]
	if !d.opensWithChapter() && (d.isCalled(first) || d.title == "" && (first.level > 0 || first.mayBeTitle())) {
		return 0
	}
	return -1
}

// isCalled reports whether a block gives the title that the metadata gives.
func (d *draft) isCalled(b block) bool {
	return sameWords(b.text, d.title) || sameWords(b.text, siteName.ReplaceAllString(d.title, ""))
}

// opensWithChapter reports whether the first block is one of a series of headings, rather than above them.
func (d *draft) opensWithChapter() bool {
	first := d.blocks[0]
	if first.level == 0 {
		return false
	}
	if numeralValue(first.text) == 1 {
		return true
	}
	next := slices.IndexFunc(d.blocks[1:], func(b block) bool { return 0 < b.level && b.level <= first.level })
	if next < 0 || !slices.ContainsFunc(d.blocks[1:1+next], block.isProse) && d.blocks[1].level > 0 {
		return false
	}
	// Above numbered chapters it is the title, unless its peer has headings under it too.
	if d.blocks[1].isNumbered() && (2+next == len(d.blocks) || d.blocks[2+next].level == 0) {
		return false
	}
	// Whatever stands above a numbered chapter or a prologue is not a chapter itself.
	return !d.blocks[1+next].isNumbered()
}

func matches(pattern *regexp.Regexp) func(block) bool {
	return func(b block) bool { return pattern.MatchString(b.text) }
}
