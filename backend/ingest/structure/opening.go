package structure

import "regexp"

const (
	timestamp = `\b(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?/\d\d?/\d\d)\b|\d:\d\d`
	month     = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b`
)

// These short lines belong to the story, though they stand where a title, an address or a header might.
var (
	Dateline   = regexp.MustCompile(`(?i)` + timestamp + `|, \d{4}$|^(?:day|night|week|year):? \d|\b` + month + `\.? \d|\d(?:st|nd|rd|th)? (?:of )?` + month)
	Salutation = regexp.MustCompile(`^(?i:(?:my )?(?:dear|dearest|darling)|to whom) `)
	dedication = regexp.MustCompile(`^(?:(?:For|To) (?:(?:my|our|all) |\p{Lu}\S*(?: and \p{Lu}\S*)?(?:,|$))|(?i:dedicated to|in (?:loving )?memory of) )`)
)

// abbreviated matches the full stop that may end a name or an address.
var abbreviated = regexp.MustCompile(`[ .](?:\p{Lu}|[JS]r|Esq|Inc|Ltd|Co|St|Rd|Ave)\.$`)

// IsSentence is true of a line of prose, however short.
func (b Block) IsSentence() bool {
	return b.Level == 0 && EndsSentence(b.Text) && !abbreviated.MatchString(b.Text) && !titleLike.MatchString(b.Text)
}

// mayBeTitle is true of a short line that needs no style or byline to pass for a title.
func (b Block) mayBeTitle() bool {
	return titleLike.MatchString(b.Text) && !Dateline.MatchString(b.Text) && !Salutation.MatchString(b.Text) && !dedication.MatchString(b.Text)
}
