package extract

import (
	"maps"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"storyshelf/backend/internal/terms"
)

// selectors picks out elements by "tag", ".class", "tag.class", "#id", "body>tag", or by
// ":meaning", which is an epub:type or an ARIA role.
type selectors map[string]bool

// notStory is what no page's story includes.
const notStory = `head title script style template noscript noembed noframes iframe object svg audio video canvas
	nav button select textarea dialog rt rp
	:navigation :search :contentinfo :toc :landmarks :page-list :loi :lot
	:cover :halftitlepage :imprint :colophon :copyright-page
	:pagebreak :noteref :footnote :footnotes :endnotes :rearnotes
	.pagenum .pageno .pagenumber .page-number .x-ebookmaker-pageno .fnanchor .navbar .breadcrumb .breadcrumbs`

var (
	hiding     = regexp.MustCompile(`(?i)(?:^|[\s;])(?:display\s*:\s*none|visibility\s*:\s*hidden)`)
	showing    = regexp.MustCompile(`(?i)(?:^|[\s;])(?:display|visibility)\s*:`)
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/|<!--|-->`)
	// cssRule matches a rule, or a whole group of them such as @media, whose conditions may not hold.
	cssRule = regexp.MustCompile(`([^{};]*)\{((?:[^{}]|\{[^{}]*\})*)\}`)
)

// omittedFrom adds what a page's style sheets hide to what is never story. linked is nil if the page came without its sheets.
func omittedFrom(root *html.Node, linked func(href string) selectors) selectors {
	omitted := selectors{}
	for node := range root.Descendants() {
		switch {
		case attrOf(node, "media") == "print":
		case node.DataAtom == atom.Style:
			maps.Copy(omitted, hiddenBy(textOf(node)))
		case node.DataAtom == atom.Link && linked != nil && strings.EqualFold(attrOf(node, "rel"), "stylesheet"):
			maps.Copy(omitted, linked(attrOf(node, "href")))
		}
	}
	maps.Copy(omitted, terms.NewSet(strings.Fields(notStory)))
	return omitted
}

// hiddenBy also holds what a sheet shows, as false, so that a later sheet overrules an earlier one.
func hiddenBy(css string) selectors {
	hidden := selectors{}
	for _, rule := range cssRule.FindAllStringSubmatch(cssComment.ReplaceAllString(css, ""), -1) {
		if strings.Contains(rule[1], "@") || !showing.MatchString(rule[2]) {
			continue
		}
		for selector := range strings.SplitSeq(rule[1], ",") {
			// A whole tag is hidden only until a script shows it.
			if strings.ContainsAny(selector, ".#") {
				hidden[strings.TrimSpace(selector)] = hiding.MatchString(rule[2])
			}
		}
	}
	return hidden
}

func (s selectors) match(node *html.Node) bool {
	if s[node.Data] || node.Parent.DataAtom == atom.Body && s["body>"+node.Data] {
		return true
	}
	for _, attr := range node.Attr {
		if attr.Key == "hidden" || attr.Key == "style" && hiding.MatchString(attr.Val) || attr.Key == "id" && s["#"+attr.Val] {
			return true
		}
		for word := range strings.FieldsSeq(attr.Val) {
			switch {
			case attr.Key == "class" && (s["."+word] || s[node.Data+"."+word]):
				return true
			case (attr.Key == "epub:type" || attr.Key == "role") && s[":"+strings.TrimPrefix(word, "doc-")]:
				return true
			}
		}
	}
	return false
}
