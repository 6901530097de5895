package extract

import (
	"cmp"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"storyshelf/backend/ingest/structure"
)

var (
	// frontMatter is made of key: value lines, which prose between two rules is not.
	frontMatter = regexp.MustCompile(`^\s*---[ \t]*\n[\w-]+:.*\n(?:(?:[\w-]+:.*|[ \t#-].*|)\n)*?---[ \t]*\n`)
	// authorField takes the lines under the key too. It is parsed alone, since a title with a colon is not valid YAML.
	authorField = regexp.MustCompile(`(?im)^authors?:(.*\n(?:(?:[ \t]|- ).*\n)*)`)

	htmlComment = regexp.MustCompile(`(?s)<!--.*?-->`)
	// These are the marks of Obsidian and editors like it.
	vaultComment = regexp.MustCompile(`(?s)%%.*?%%`)
	wikiLink     = regexp.MustCompile(`(!?)\[\[([^\[\]|\n]+)(?:\|([^\[\]\n]*))?\]\]`)
	highlight    = regexp.MustCompile(`==([^=\s](?:[^=\n]*[^=\s])?)==`)
	blockID      = regexp.MustCompile(`(?m) \^[a-zA-Z\d-]{4,}$`)
	attachment   = regexp.MustCompile(`\.\w{2,4}(?:#|$)`)
)

// withoutNotes leaves what an editor shows in its reading view.
func withoutNotes(text string) string {
	for _, unseen := range []*regexp.Regexp{htmlComment, vaultComment, blockID} {
		text = unseen.ReplaceAllString(text, "")
	}
	return withoutWikiLinks(highlight.ReplaceAllString(text, "$1"))
}

func withoutWikiLinks(text string) string {
	return wikiLink.ReplaceAllStringFunc(text, func(link string) string {
		match := wikiLink.FindStringSubmatch(link)
		mark, target, label := match[1], match[2], match[3]
		if mark != "" && attachment.MatchString(target) {
			return "" // a picture
		}
		note, heading, _ := strings.Cut(target, "#")
		return cmp.Or(label, note, heading)
	})
}

func draftFromFrontMatter(header string) structure.Draft {
	const longest = 10_000 // bytes of names
	result := structure.DraftFromFields(header)
	var value yaml.Node
	if match := authorField.FindStringSubmatch(header); match != nil && len(match[1]) < longest && yaml.Unmarshal([]byte(match[1]), &value) == nil {
		result.Author = cmp.Or(values(namesIn(&value)).joined(" and "), result.Author)
	}
	result.Title, result.Author = withoutWikiLinks(result.Title), withoutWikiLinks(result.Author)
	return result
}

// namesIn reads a name, a list of names, or a list of people who each have a name.
func namesIn(node *yaml.Node) []string {
	if node.Kind == yaml.ScalarNode {
		return []string{node.Value}
	}
	var names []string
	for i, inner := range node.Content {
		if node.Kind != yaml.MappingNode || i%2 == 1 && node.Content[i-1].Value == "name" {
			names = append(names, namesIn(inner)...)
		}
	}
	return names
}
