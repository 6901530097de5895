package extract

import (
	"errors"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// inlineTags only style their words, so closing one early changes no text.
const inlineTags = "a abbr b bdi bdo big cite code del dfn em font i ins kbd label mark nobr q s samp small span strike strong sub sup tt u var"

// parseXHTML parses a page of a book, which is XML whatever encoding a <meta> has kept from its past.
func parseXHTML(data []byte) (*html.Node, error) {
	text, err := decode(data, 0)
	if errors.Is(err, errNotText) {
		return nil, errDamaged
	} else if err != nil {
		return nil, err
	}
	return parseMarkup(text)
}

// parseMarkup parses HTML or XHTML.
func parseMarkup(text string) (*html.Node, error) {
	text, leftOpen, err := closeEmptyTags(text)
	if err != nil {
		return nil, err
	}
	root, err := html.Parse(strings.NewReader(text))
	if err != nil && len(leftOpen) > 0 {
		// Old editors open a <font> on every line and close none, which the parser counts as nesting.
		root, err = html.Parse(strings.NewReader(closeAtOnce(text, leftOpen)))
	}
	if err != nil {
		return nil, errTooDeep // all that the parser refuses
	}
	return root, nil
}

// openTag is a start tag that ends at a byte of the page.
type openTag struct {
	name string
	end  int
}

// closeEmptyTags closes XHTML's <title/> or <span/>, which an HTML parser takes to be left
// open and lets swallow the story. It also returns the inline tags that nothing closes.
func closeEmptyTags(text string) (string, []openTag, error) {
	var closed strings.Builder
	open := map[string][]openTag{}
	tokens := html.NewTokenizer(strings.NewReader(text))
	for kind, tags := tokens.Next(), 0; kind != html.ErrorToken; kind = tokens.Next() {
		if closed.Write(tokens.Raw()); kind == html.TextToken {
			continue
		}
		if tags++; tags > maxTags {
			return "", nil, overLimit(maxTags, "tags on one page")
		}
		tag, _ := tokens.TagName()
		switch name := string(tag); {
		case kind == html.SelfClosingTagToken && name != "br": // </br> is read as another <br>
			tokens.NextIsNotRawText()
			closed.WriteString("</" + name + ">")
		case kind == html.StartTagToken && hasWord(inlineTags, name):
			open[name] = append(open[name], openTag{name, closed.Len()})
		case kind == html.EndTagToken && len(open[name]) > 0:
			open[name] = open[name][:len(open[name])-1]
		}
	}
	var leftOpen []openTag
	for _, tags := range open {
		leftOpen = append(leftOpen, tags...)
	}
	return closed.String(), leftOpen, nil
}

func closeAtOnce(text string, tags []openTag) string {
	slices.SortFunc(tags, func(a, b openTag) int { return a.end - b.end })
	var closed strings.Builder
	from := 0
	for _, tag := range tags {
		closed.WriteString(text[from:tag.end] + "</" + tag.name + ">")
		from = tag.end
	}
	return closed.String() + text[from:]
}
