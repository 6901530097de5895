package extract

import (
	"regexp"
	"slices"
	"strings"
)

// contactBlocks is how many lines a manuscript's first page may have before the story.
const contactBlocks = 20

var (
	wordCount = regexp.MustCompile(`(?i)\(?(?:(?:(?:about|approx\.?|approximately|around|c\.|~) ?)?\d[\d,. ]*k? words|` +
		`(?:approx\S* )?(?:word ?count|words):? (?:about |approx\S* |~)?\d[\d,.]*(?: words)?)\.?\)?$`)
	emailOrPhone = regexp.MustCompile(`\S@[\w-]+\.\w|(?:\d[ ().-]{0,2}){9}\d|^(?:\pL+[.:]* )?\d{3}[-.]\d{4}$`)
	address      = regexp.MustCompile(`^(?:\d+\w?,? .*\b(?i:st|street|rd|road|ave|avenue|lane|ln|drive|dr|way|blvd|court|place|row|close|terrace)\b.{0,30}|` +
		`(?i:p\.? ?o\.? box) .*|.*\b[A-Z]{2},? \d{5}(?:-\d{4})?|.*\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]\w|(?:https?://|www\.)\S+)$`)
	// A story told in messages opens with addresses too.
	mailHeader = regexp.MustCompile(`^(?i:from|to|cc|date|sent|subject):`)
)

func isContact(b block) bool {
	return !mailHeader.MatchString(b.text) && (address.MatchString(b.text) || emailOrPhone.MatchString(b.text) && !endsSentence(b.text))
}

// dropContactBlock removes the name, address and word count from the first page
// of a manuscript, and returns the name.
func (d *draft) dropContactBlock() (sender string) {
	page := slices.Clone(d.titlePage(contactBlocks))
	story := d.blocks[len(page):]

	first, last, certain := -1, -1, false
	for i, b := range page {
		if before, counted := cutWordCount(b); counted {
			page[i].text, certain = before, true
			// On a line of its own, it may stand under the title as well as under the address.
			if before == "" && (first < 0 || i+1 == len(page) || !titleLike.MatchString(page[i+1].text)) {
				continue
			}
		} else if !isContact(b) {
			continue
		}
		if last = i; first < 0 {
			first = i
		}
		certain = certain || emailOrPhone.MatchString(b.text)
	}

	bylineAt := slices.IndexFunc(page, isByline)
	switch {
	case last < 0, !certain && bylineAt < last: // an address alone may head a letter in the story
	case 0 <= bylineAt && bylineAt <= first: // a cover sheet, with the address under the title
		page = slices.Delete(page, bylineAt+1, last+1)
	default:
		if bylineAt > 0 {
			last = titleAbove(page[:bylineAt]) - 1
		} else if titleAt := slices.IndexFunc(page[:last+1], func(b block) bool { return b.isTitle || b.level > 0 }); titleAt >= 0 {
			page[last], page[titleAt] = page[titleAt], block{}
			last--
		}
		if at := slices.IndexFunc(page[:last+1], func(b block) bool { return b.text != "" }); at >= 0 && nameLike.MatchString(page[at].text) {
			sender = page[at].text
		}
		page = page[last+1:]
	}
	d.blocks = append(slices.DeleteFunc(page, func(b block) bool { return b.text == "" }), story...)
	return sender
}

// cutWordCount returns what stands before the word count, which shares its line with the name or the address.
func cutWordCount(b block) (string, bool) {
	at := wordCount.FindStringIndex(b.text)
	if at == nil || b.level > 0 {
		return "", false
	}
	before := strings.TrimRight(b.text[:at[0]], " \t,|—–-")
	return before, before == "" || !endsSentence(b.text)
}

// titleAbove returns where the title begins, in the lines above a byline.
func titleAbove(lines []block) int {
	at := len(lines) - 1
	for at > 0 && lines[at].text == "" {
		at--
	}
	if above := at - 1; above >= 0 && (lines[above].level > 0 && lines[at].level == 0 || genreLine.MatchString(lines[at].text)) {
		return above
	}
	return at
}

var genreLine = regexp.MustCompile(`(?i)^(?:or,? |an? (?:\S+ )?(?:novel|novella|story|memoir)$)`)
