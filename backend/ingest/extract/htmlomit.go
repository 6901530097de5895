package extract

import (
	"regexp"
	"slices"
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
	// innerRule also matches the rules within a group.
	innerRule = regexp.MustCompile(`([^{};]*)\{([^{}]*)\}`)
	classOrID = regexp.MustCompile(`[.#][\w-]+`)
	onScreen  = regexp.MustCompile(`(?i)(?:^|,)\s*(?:all|screen)\s*(?:,|$)|^$`)
)

// visibility holds the selectors that some style sheets hide, and the classes and ids that some rule shows.
type visibility struct{ hidden, shown []string }

// omittedFrom adds what a page's style sheets hide to what is never story. linked is nil if the page came without its sheets.
// It does not work out which rule wins: whatever any rule may show is kept.
func omittedFrom(root *html.Node, linked func(href string) visibility) selectors {
	var all visibility
	for node := range root.Descendants() {
		var sheet visibility
		switch {
		case node.DataAtom == atom.Style:
			sheet = visibilityIn(textOf(node))
		case node.DataAtom == atom.Link && linked != nil && strings.EqualFold(attrOf(node, "rel"), "stylesheet"):
			sheet = linked(attrOf(node, "href"))
		default:
			continue
		}
		all.shown = append(all.shown, sheet.shown...)
		if onScreen.MatchString(attrOf(node, "media")) {
			all.hidden = append(all.hidden, sheet.hidden...)
		}
	}
	shown := terms.NewSet(all.shown)
	hidden := slices.DeleteFunc(all.hidden, func(selector string) bool { return shown[classOrID.FindString(selector)] })
	return selectors(terms.NewSet(append(hidden, strings.Fields(notStory)...)))
}

func visibilityIn(css string) (v visibility) {
	css = cssComment.ReplaceAllString(css, "")
	for _, rule := range cssRule.FindAllStringSubmatch(css, -1) {
		if strings.Contains(rule[1], "@") || !hiding.MatchString(rule[2]) {
			continue
		}
		for selector := range strings.SplitSeq(rule[1], ",") {
			// A whole tag is hidden only until a script shows it.
			if strings.ContainsAny(selector, ".#") {
				v.hidden = append(v.hidden, strings.TrimSpace(selector))
			}
		}
	}
	for _, rule := range innerRule.FindAllStringSubmatch(css, -1) {
		if showing.MatchString(rule[2]) && !hiding.MatchString(rule[2]) {
			v.shown = append(v.shown, classOrID.FindAllString(rule[1], -1)...)
		}
	}
	return v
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
