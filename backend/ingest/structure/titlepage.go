package structure

import (
	"cmp"
	"regexp"
	"slices"

	"storyshelf/backend/internal/terms"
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
func (d *Draft) liftTitlePage() {
	// An archive prints its tags above the title.
	if at := d.titleUnderDetails(); at > 0 {
		details := slices.Clone(d.Blocks[:at])
		d.Blocks = d.Blocks[at:]
		defer func() { d.Blocks = slices.Concat(details, d.Blocks) }()
	}
	defer d.splitByline()
	d.splitTitlePage()
	sender := d.dropContactBlock()
	bylineAt := d.liftByline(sender)
	if at := slices.IndexFunc(d.titlePage(titlePageBlocks), Matches(titleField)); at >= 0 {
		d.Title = cmp.Or(d.Title, titleField.FindStringSubmatch(d.Blocks[at].Text)[1])
		d.Blocks = slices.Delete(d.Blocks, at, at+1)
		// Only among other fields is "Year: 2157" not the story's own.
		for len(d.Blocks) > 1 && otherField.MatchString(d.Blocks[0].Text) {
			d.Blocks = d.Blocks[1:]
		}
	} else if at := d.findTitle(bylineAt); at >= 0 {
		if printed := d.Blocks[at]; d.Title == "" || !d.Stated && !SameWords(d.Title, printed.Text) && (printed.isTitle || d.isCalled(printed)) {
			d.Title = tidyCase(terms.OneLine(printed.Text))
		}
		d.Blocks = slices.Delete(d.Blocks, at, at+1)
	}
}

// titleUnderDetails returns where a heading with a byline follows a page of details, or 0.
func (d *Draft) titleUnderDetails() int {
	for at := 1; at+2 < min(len(d.Blocks), contentsWithin); at++ {
		if d.Blocks[at].Level > 0 && isByline(d.Blocks[at+1]) && isDetails(d.Blocks[:at]) {
			return at
		}
	}
	return 0
}

// titlePage returns up to limit blocks from before the story begins. The last block is always the story.
func (d *Draft) titlePage(limit int) []Block {
	page := d.Blocks[:max(0, min(limit, len(d.Blocks)-1))]
	if end := slices.IndexFunc(page, func(b Block) bool {
		return b.IsStory() || b.Level > 0 && (IsHeading(b.Text) || b.inSeries && !isBare(b.Text))
	}); end >= 0 {
		return page[:end]
	}
	return page
}

// findTitle returns the block that holds the title, or -1. A byline, if there was one, stood at bylineAt.
func (d *Draft) findTitle(bylineAt int) int {
	page := d.titlePage(titlePageBlocks)
	if at := slices.IndexFunc(page, func(b Block) bool { return b.isTitle }); at >= 0 || len(page) == 0 {
		return at
	}
	if 0 < bylineAt && bylineAt <= len(page) {
		if at := slices.IndexFunc(page[:bylineAt], d.isCalled); at >= 0 {
			return at
		}
		for bylineAt > 1 && dedication.MatchString(page[bylineAt-1].Text) {
			bylineAt--
		}
		if page[0].Level > 0 || bylineAt == 2 && subtitle.MatchString(page[1].Text) {
			return 0
		}
		if d.Title == "" || titleLike.MatchString(page[bylineAt-1].Text) {
			return bylineAt - 1
		}
	}
	first := page[0]
	if !d.opensWithChapter() && (d.isCalled(first) || d.Title == "" && (first.Level > 0 || first.mayBeTitle())) {
		return 0
	}
	return -1
}

// isCalled reports whether a block gives the title that the metadata gives.
func (d *Draft) isCalled(b Block) bool {
	return SameWords(b.Text, d.Title) || SameWords(b.Text, siteName.ReplaceAllString(d.Title, ""))
}

// opensWithChapter reports whether the first block is one of a series of headings, rather than above them.
func (d *Draft) opensWithChapter() bool {
	first := d.Blocks[0]
	if first.Level == 0 {
		return false
	}
	if l, isLabel := labelOf(first.Text); first.inSeries || isLabel && l.number == 1 && l.word == "" && !l.titled {
		return true
	}
	next := slices.IndexFunc(d.Blocks[1:], func(b Block) bool { return 0 < b.Level && b.Level <= first.Level })
	if next < 0 || !slices.ContainsFunc(d.Blocks[1:1+next], Block.isProse) && d.Blocks[1].Level > 0 {
		return false
	}
	// Above numbered chapters it is the title, unless its peer has headings under it too.
	if d.Blocks[1].isNumbered() && (2+next == len(d.Blocks) || d.Blocks[2+next].Level == 0) {
		return false
	}
	// Whatever stands above a numbered chapter or a prologue is not a chapter itself.
	return !d.Blocks[1+next].isNumbered()
}

// Matches returns a test of a block's text.
func Matches(pattern *regexp.Regexp) func(Block) bool {
	return func(b Block) bool { return pattern.MatchString(b.Text) }
}
