package extract

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"storyshelf/backend/terms"
)

// titlePageBlocks is how far into a file a title or a byline may stand.
const titlePageBlocks = 5

var (
	titleField = regexp.MustCompile(`^(?i:title):\s*(.+)$`)
	// A name is a few capitalised words, which "By then it was dark" is not.
	byline = regexp.MustCompile(`^(?:(?i:author):\s*(.+)|(?i:by)\s+((?:(?:\p{Lu}\S*|and|de|van|von) ){0,5}(?:\p{Lu}\S*\pL|\(.*\))))$`)
	// A title may ask or exclaim, but then its words are capitalised.
	titleLike  = regexp.MustCompile(`^(?:[\pL\d].{0,78}[\pL\d)]|(?:\p{Lu}\S* ){1,7}\p{Lu}\pL+[?!])$`)
	subtitle   = regexp.MustCompile(`^(?i:an?|or,?) `)
	credit     = regexp.MustCompile(`^(?i:produced|transcribed|scanned) by `)
	field      = regexp.MustCompile(`(?im)^(title|author):[ \t]*(.+)$`)
	smallWords = regexp.MustCompile(` (A|An|And|At|For|In|Of|On|Or|The|To|With)\b`)
)

// draftFromFields starts a draft from the Title: and Author: lines of a header.
func draftFromFields(header string) draft {
	fields := map[string]string{}
	for _, match := range field.FindAllStringSubmatch(header, -1) {
		fields[strings.ToLower(match[1])] = strings.Trim(match[2], `"' `)
	}
	return draft{title: fields["title"], author: fields["author"]}
}

// liftTitlePage moves the title and the byline from the text to their fields.
func (d *draft) liftTitlePage() {
	if len(d.blocks) < 2 {
		return
	}
	// The byline is often the second line of the title's paragraph.
	if first, second, ok := strings.Cut(d.blocks[0].text, "\n"); ok && byline.MatchString(second) {
		d.blocks = slices.Replace(d.blocks, 0, 1, block{text: first}, block{text: second})
	}
	bylineAt, author := d.lift(byline)
	d.author = cmp.Or(d.author, author)
	if _, title := d.lift(titleField); title != "" {
		d.title = cmp.Or(d.title, title)
		return
	}
	titleAt := max(bylineAt-1, 0)
	if d.blocks[0].level > 0 || titleAt == 1 && subtitle.MatchString(d.blocks[1].text) && !credit.MatchString(d.blocks[0].text) {
		titleAt = 0
	}
	candidate := d.blocks[titleAt]
	isTitle := (candidate.level > 0 || bylineAt > 0 || titleLike.MatchString(candidate.text)) && unstyledLevel(candidate.text) == 0
	if isTitle && len(d.blocks) > 1 && (d.title == "" || strings.EqualFold(d.title, candidate.text)) {
		d.title = tidyCase(terms.OneLine(candidate.text))
		d.blocks = slices.Delete(d.blocks, titleAt, titleAt+1)
	}
}

// lift removes the first block of the title page that matches pattern, and
// returns where it stood and what the pattern captured.
func (d *draft) lift(pattern *regexp.Regexp) (int, string) {
	const longestLine = 30 // words; anything longer is the story itself
	for i, block := range d.blocks[:min(titlePageBlocks, len(d.blocks)-1)] {
		if terms.Count(block.text) > longestLine {
			break
		}
		if match := pattern.FindStringSubmatch(block.text); match != nil {
			d.blocks = slices.Delete(d.blocks, i, i+1)
			return i, strings.Join(match[1:], "")
		}
	}
	return 0, ""
}

func titleFromFileName(name string) string {
	title := strings.ReplaceAll(strings.TrimSuffix(name, path.Ext(name)), "_", " ")
	if !strings.Contains(title, " ") {
		title = strings.ReplaceAll(title, "-", " ")
	}
	return cmp.Or(tidyCase(terms.OneLine(title)), name)
}

func titleFromOpening(text string) string {
	const words, chars = 6, 60
	opening := strings.Fields(fmt.Sprintf("%.*s", chars, strings.TrimSpace(text)))
	return strings.TrimRight(strings.Join(opening[:min(words, len(opening))], " "), ",;:.") + "…"
}

// tidyCase capitalises a title that is all in one case, and trusts any other.
func tidyCase(title string) string {
	if title != strings.ToLower(title) && title != strings.ToUpper(title) {
		return title
	}
	return smallWords.ReplaceAllStringFunc(cases.Title(language.English).String(title), strings.ToLower)
}
