package extract

import (
	"context"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"storyshelf/backend/ingest/structure"
)

// htmlHead is how many bytes of a page are searched for its declared encoding.
// It leaves room for the first accent in the 1,024 that are looked at.
const htmlHead = 960

func webPage(_ context.Context, _ string, data []byte) (structure.Draft, error) {
	text, err := decode(data, htmlHead)
	if err != nil {
		return structure.Draft{}, err
	}
	return readWebPage(text)
}

func readWebPage(text string) (structure.Draft, error) {
	root, err := parseMarkup(text)
	if err != nil {
		return structure.Draft{}, err
	}
	page := newPageReader(omittedFrom(root, nil))
	// These are the site's. Within the story, or in a book, a footer signs a letter and an aside is a part of it.
	page.omitted["body>footer"], page.omitted["body>aside"] = true, true
	for node := range root.Descendants() {
		switch {
		case node.DataAtom == atom.Title && node.Namespace == "" && page.Title == "":
			page.Title = textOf(node)
		case node.DataAtom == atom.Meta && hasWord("author dc.creator", strings.ToLower(attrOf(node, "name"))):
			page.Author = attrOf(node, "content")
		}
	}
	page.readAll(mainContent(root))
	return page.Draft, nil
}

// mainContent leaves out a site's banners and sidebars, if the page says where its story is.
func mainContent(root *html.Node) *html.Node {
	for node := range root.Descendants() {
		if node.DataAtom != atom.Main {
			continue
		}
		for inner := range node.Descendants() {
			if inner.DataAtom == atom.H1 || inner.DataAtom == atom.H2 {
				return node
			}
		}
		break
	}
	return root
}

func attrOf(node *html.Node, name string) string {
	for _, attr := range node.Attr {
		if attr.Key == name {
			return attr.Val
		}
	}
	return ""
}

func textOf(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		} else if inner.DataAtom == atom.Br {
			text.WriteString(structure.LineBreak)
		}
	}
	return text.String()
}
