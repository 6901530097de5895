package structure

import (
	"regexp"
	"strings"
)

const longestTitle = 300 // bytes

var (
	field = regexp.MustCompile(`(?im)^(title|author):[ \t]*(.+)$`)
	// placeholder matches what programs and computers call a document or its owner when nobody has said.
	placeholder = regexp.MustCompile(`^(?i:[(\[]?(?:(?:new|no|my|microsoft|office|word|windows|default|authori[sz]ed|valued|blank) )*` +
		`(?:untitled(?: document| page)?|un-?named|unknown(?: author)?|unspecified|none|title|author|document|doc|draft|manuscript|normal|index|` +
		`admin|administrator|user|owner|guest|customer|pc|hp|dell|lenovo|calibre|python-docx|apache poi)[ -]?\d*[)\]]?)$`)
	fileName    = regexp.MustCompile(`(?i)^microsoft word - |\.(?:docx?|dotx?|odt|rtf|txt|md|pdf|x?html?|epub|pages|tex|dvi|indd|qxd|wpd)$|^[a-z]:\\`)
	underscored = regexp.MustCompile(`^\S+_\S+$`)
	slug        = regexp.MustCompile(`^(?:\p{Ll}[\p{Ll}\d-]*|\S*\pL\d+)$`)
	login       = regexp.MustCompile(`^(?:[\p{Ll}.]+|\S*[\d@\\_]\S*)$`)
	finalStop   = regexp.MustCompile(`(\pL{3})\.$`) // not that of an initial, or of Jr.
)

// DraftFromFields starts a draft from the Title: and Author: lines of a header.
func DraftFromFields(header string) Draft {
	fields := map[string]string{}
	for _, match := range field.FindAllStringSubmatch(header, -1) {
		fields[strings.ToLower(match[1])] = strings.Trim(match[2], `"' `)
	}
	return Draft{Title: fields["title"], Author: fields["author"], Stated: true}
}

// DropJunkMetadata forgets a title or an author that no person would give, so that the first page is asked.
func (d *Draft) DropJunkMetadata() {
	d.Title, d.Author = gutenbergTitle.ReplaceAllString(TidyLine(d.Title), ""), TidyLine(d.Author)
	if match := titleBy.FindStringSubmatch(d.Title); match != nil && match[2] != "" && !d.Stated {
		d.Title, d.Author = match[1], match[3]
	}
	if IsJunk(d.Title) || underscored.MatchString(d.Title) || !d.Stated && slug.MatchString(d.Title) {
		d.Title = ""
	}
	if IsJunk(d.Author) || !d.Stated && login.MatchString(d.Author) {
		d.Author = ""
	}
}

// IsJunk reports whether a title or an author is one that a program filled in.
func IsJunk(value string) bool {
	return Folded(value) == "" || len(value) > longestTitle || placeholder.MatchString(value) || fileName.MatchString(value)
}

func withoutFullStop(name string) string { return finalStop.ReplaceAllString(name, "$1") }
