package extract

import "regexp"

const (
	timestamp = `\b(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?/\d\d?/\d\d)\b|\d:\d\d`
	month     = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b`
)

// These short lines belong to the story, though they stand where a title, an address or a header might.
var (
	dateline   = regexp.MustCompile(`(?i)` + timestamp + `|, \d{4}$|^(?:day|night|week|year):? \d|\b` + month + `\.? \d|\d(?:st|nd|rd|th)? (?:of )?` + month)
	salutation = regexp.MustCompile(`^(?i:(?:my )?(?:dear|dearest|darling)|to whom) `)
	dedication = regexp.MustCompile(`^(?:(?:For|To) (?:(?:my|our|all) |\p{Lu}\S*(?: and \p{Lu}\S*)?(?:,|$))|(?i:dedicated to|in (?:loving )?memory of) )`)
)

// abbreviated matches the full stop that may end a name or an address.
var abbreviated = regexp.MustCompile(`[ .](?:\p{Lu}|[JS]r|Esq|Inc|Ltd|Co|St|Rd|Ave)\.$`)

// isSentence is true of a line of prose, however short.
func (b block) isSentence() bool {
	return b.level == 0 && endsSentence(b.text) && !abbreviated.MatchString(b.text) && !titleLike.MatchString(b.text)
}

// mayBeTitle is true of a short line that needs no style or byline to pass for a title.
func (b block) mayBeTitle() bool {
	return titleLike.MatchString(b.text) && !dateline.MatchString(b.text) && !salutation.MatchString(b.text) && !dedication.MatchString(b.text)
}
