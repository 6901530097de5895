package structure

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
	address      = regexp.MustCompile(`^(?:(?:\d+\w?,? (?:[\p{Lu}\d]\S* )*(?i:st|street|rd|road|ave|avenue|lane|ln|drive|dr|way|blvd|court|place|row|close|terrace)|` +
		`(?i:p\.? ?o\.? box) \d+)\.?(?: [\p{Lu}\d#]\S*)*(?:,(?: [\p{Lu}\d#].{0,30})?)?|` +
		`.*\b[A-Z]{2},? \d{5}(?:-\d{4})?|.*\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]\w|(?:https?://|www\.)\S+)$`)
	genreLine = regexp.MustCompile(`(?i)^(?:or,? |an? (?:\S+ )?(?:novel|novella|story|memoir)\b)`)
	// A story told in messages opens with addresses too: in a header, by a time, or among other words.
	mailHeader = regexp.MustCompile(`^(?i:from|to|cc|date|sent|subject):`)
	message    = regexp.MustCompile(mailHeader.String() + `|:$|(?: \p{Ll}+){3}(?: |$)|` + timestamp)
)

func isContact(b Block) bool {
	return !message.MatchString(b.Text) && (address.MatchString(b.Text) || emailOrPhone.MatchString(b.Text) && !EndsSentence(b.Text))
}

// dropContactBlock removes the name, address and word count from the first page
// of a manuscript, and returns the name.
func (d *Draft) dropContactBlock() (sender string) {
	page := slices.Clone(d.contactPage())
	story := d.Blocks[len(page):]
	start, end, certain := findContact(page)
	bylineAt := d.findByline(page)
	switch {
	case end == 0, !certain && bylineAt < end: // an address alone may head a letter in the story
	case 0 <= bylineAt && bylineAt <= start: // a cover sheet, with the address under the byline
		if start > bylineAt && nameLike.MatchString(page[start-1].Text) {
			start--
		}
		clear(page[max(start, bylineAt+1):end])
	default:
		titleAt := manuscriptTitle(page, end, bylineAt)
		for i := range max(end, titleAt) {
			if i == titleAt || i == bylineAt {
				continue
			}
			if sender == "" && i <= start+1 && nameLike.MatchString(page[i].Text) {
				sender = page[i].Text
			}
			page[i] = Block{}
		}
	}
	d.Blocks = append(slices.DeleteFunc(page, func(b Block) bool { return b.Text == "" }), story...)
	return sender
}

// contactPage returns the blocks that may hold contact details. Any that come
// after a sentence, or after both an address and the byline, are the story's.
func (d *Draft) contactPage() []Block {
	page := d.titlePage(contactBlocks)
	bylineAt := d.findByline(page)
	addressed := bylineAt > 0 && slices.ContainsFunc(page[:bylineAt], isContact)
	for i, b := range page {
		if _, counted := cutWordCount(b); counted || i == bylineAt || i == bylineAt-1 {
			continue
		}
		if addressed && i > bylineAt || Salutation.MatchString(b.Text) || b.IsSentence() && !isContact(b) && !dedication.MatchString(b.Text) {
			return page[:i]
		}
	}
	return page
}

// findContact cuts the word count out of a page, and returns the span from its first line of
// contact details to its last. They are certain if there is more than an address.
func findContact(page []Block) (start, end int, certain bool) {
	for i, b := range page {
		before, counted := cutWordCount(b)
		if counted {
			page[i].Text = before
		}
		// On a line of its own, the count may stand under the title as well as under the address.
		closes := end > 0 && i+1 < len(page) && titleLike.MatchString(page[i+1].Text)
		if isContact(b) || counted && (before != "" || closes) {
			if end == 0 {
				start = i
			}
			end = i + 1
		}
		certain = certain || counted || isContact(b) && emailOrPhone.MatchString(b.Text)
	}
	return start, end, certain
}

// cutWordCount returns the name or the address that shares a line with the word count.
func cutWordCount(b Block) (before string, counted bool) {
	at := wordCount.FindStringIndex(b.Text)
	if at == nil || b.Level > 0 {
		return "", false
	}
	before = strings.TrimRight(b.Text[:at[0]], " \t,|—–-")
	return before, before == "" || !EndsSentence(b.Text) && (nameLike.MatchString(before) || isContact(Block{Text: before}))
}

// manuscriptTitle returns where the title stands on a page whose contact details stop at end, or -1.
func manuscriptTitle(page []Block, end, bylineAt int) int {
	if at := slices.IndexFunc(page[:max(end, bylineAt)], func(b Block) bool { return b.Level > 0 }); at >= 0 {
		return at
	}
	for at := bylineAt - 1; at >= 0; at-- {
		if text := page[at].Text; emailOrPhone.MatchString(text) || at < bylineAt-1 && isContact(page[at]) {
			break
		} else if text != "" && !genreLine.MatchString(text) && !dedication.MatchString(text) {
			return at
		}
	}
	if end < len(page) && end != bylineAt && (page[end].Level > 0 || titleLike.MatchString(page[end].Text)) {
		return end
	}
	// With no title under the address, the first of two names is one.
	if !isContact(page[0]) && (end == 1 || nameLike.MatchString(page[1].Text)) {
		return 0
	}
	return -1
}
