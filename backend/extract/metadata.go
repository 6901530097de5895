package extract

import (
	"cmp"
	"context"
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
	fileName  = regexp.MustCompile(`(?i)^microsoft word - |\.(?:docx?|dotx?|odt|rtf|txt|md|pdf|x?html?|epub|pages|tex|dvi|indd|qxd|wpd)$|^[a-z]:\\|^\S+_\S+$`)
	slug      = regexp.MustCompile(`^(?:\p{Ll}[\p{Ll}\d-]*|\S*\pL\d+)$`)
	login     = regexp.MustCompile(`^(?:[\p{Ll}.]+|\S*[\d@\\_]\S*)$`)
	titleBy   = regexp.MustCompile(`^(.+), (?i:by) (\p{Lu}.+)$`)
	finalStop = regexp.MustCompile(`(\pL{3})\.$`) // not that of an initial, or of Jr.
)

// draftFromFields starts a draft from the Title: and Author: lines of a header.
func draftFromFields(header string) draft {
	fields := map[string]string{}
	for _, match := range field.FindAllStringSubmatch(header, -1) {
		fields[strings.ToLower(match[1])] = strings.Trim(match[2], `"' `)
	}
	return draft{title: fields["title"], author: fields["author"], stated: true}
}

// dropJunkMetadata forgets a title or an author that no person would give, so that the first page is asked.
func (d *draft) dropJunkMetadata() {
	d.title, d.author = gutenbergTitle.ReplaceAllString(tidyLine(d.title), ""), tidyLine(d.author)
	if match := titleBy.FindStringSubmatch(d.title); match != nil && !d.stated {
		d.title, d.author = match[1], match[2]
	}
	if isJunk(d.title) || !d.stated && slug.MatchString(d.title) {
		d.title = ""
	}
	if isJunk(d.author) || !d.stated && login.MatchString(d.author) {
		d.author = ""
	}
}

func isJunk(value string) bool {
	return folded(value) == "" || len(value) > longestTitle || placeholder.MatchString(value) || fileName.MatchString(value)
}

func withoutFullStop(name string) string { return finalStop.ReplaceAllString(name, "$1") }

// readProperties takes the title and the author from a word processor's metadata.
// A file can do without them, so a damaged part is passed over.
func (d *draft) readProperties(ctx context.Context, a *archive, part string) {
	var firstAuthor string
	_ = a.walk(ctx, part, func(c *cursor) {
		for e := range c.descendants() {
			switch e.Name.Local {
			case "title":
				d.title = c.text()
			case "creator": // in an ODT, whoever saved it last
				d.author = c.text()
			case "initial-creator":
				firstAuthor = c.text()
			}
		}
	})
	d.author = cmp.Or(firstAuthor, d.author)
}
