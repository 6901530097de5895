package extract

import (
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
	cssComment = regexp.MustCompile(`(?s)/\*.*?\*/|<!--|-->`)
	// cssRule matches a rule, or a whole group of them such as @media, whose conditions may not hold.
	cssRule = regexp.MustCompile(`([^{};]*)\{((?:[^{}]|\{[^{}]*\})*)\}`)
)

// omittedFrom adds what a page's own style sheets hide to what is never story. No other sheet is opened.
func omittedFrom(root *html.Node) selectors {
	omitted := selectors(terms.NewSet(strings.Fields(notStory)))
	for node := range root.Descendants() {
		if node.DataAtom != atom.Style || attrOf(node, "media") == "print" {
			continue
		}
		for _, rule := range cssRule.FindAllStringSubmatch(cssComment.ReplaceAllString(textOf(node), ""), -1) {
			if strings.Contains(rule[1], "@") || !hiding.MatchString(rule[2]) {
				continue
			}
			for selector := range strings.SplitSeq(rule[1], ",") {
				// A whole tag is hidden only until a script shows it.
				if strings.ContainsAny(selector, ".#") {
					omitted[strings.TrimSpace(selector)] = true
				}
			}
		}
	}
	return omitted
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
