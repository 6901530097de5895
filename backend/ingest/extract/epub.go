package extract

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ingest/structure"
)

// longestApparatus is the most words on a page that is dropped for its name.
// Some books give that name to a file that goes on into the story.
const longestApparatus = 600

var (
	// These match a page's file name, its line in the contents, or its type in an EPUB 2 guide.
	apparatusName = regexp.MustCompile(`^(?:cover(?: ?page)?|toc|nav|(?:table of |brief )?contents|(?:un)?copyright(?: ?page)?|imprint|colophon|half ?title(?: ?page)?)$`)
	titlePageName = regexp.MustCompile(`^title ?page$`)
	legalNotice   = regexp.MustCompile(`(?i)©|\bISBN\b|copyright|rights reserved|first published|public domain`)
)

func epub(ctx context.Context, a *archive) (structure.Draft, error) {
	if isEncrypted(ctx, a) {
		return structure.Draft{}, errDRM
	}
	book, err := readPackage(ctx, a)
	if err != nil {
		return structure.Draft{}, err
	}
	result := structure.Draft{Title: book.title, Author: strings.Join(book.authors, " and "), Stated: true}
	result.DropJunkMetadata()
	needsTitlePage := result.Title == "" || result.Author == ""
	isApparatus := func(name string) bool {
		return apparatusName.MatchString(structure.Folded(name)) || !needsTitlePage && titlePageName.MatchString(structure.Folded(name))
	}

	contents, sheets, size := book.readContents(ctx, a), sheetsIn(a), 0
	for _, item := range book.spine {
		if err := ctx.Err(); err != nil {
			return structure.Draft{}, err
		}
		links := slices.DeleteFunc(slices.Clone(contents[item.part]), func(l link) bool { return isApparatus(l.Title) })
		named := slices.ContainsFunc(links, func(l link) bool { return !l.isBlank() })
		unwanted := len(book.spine) > 1 && !named && (len(contents[item.part]) > len(links) || isApparatus(book.guide[item.part]) ||
			isApparatus(strings.TrimSuffix(path.Base(item.part), path.Ext(item.part))))
		if item.auxiliary && !named || unwanted && !a.has(item.part) {
			continue
		}
		page, err := readPage(a, item.part, sheets, needsTitlePage)
		if err != nil {
			return structure.Draft{}, err
		}
		if unwanted && !isApparatus(book.guide[item.part]) && page.readsAsChapter(result.Blocks) {
			links = contents[item.part]
		} else if unwanted && structure.ProseWords(page.Blocks) <= longestApparatus {
			continue
		}
		if size += page.Size(); size > maxText {
			return structure.Draft{}, overLimit(maxText/megabyte, "MB of text")
		}
		page.list(links)
		result.Blocks = append(result.Blocks, page.Blocks...)
	}
	return result, nil
}

// readsAsChapter tells a chapter that is called "Cover" or "Imprint" from the publisher's page.
func (p *pageReader) readsAsChapter(before []structure.Block) bool {
	has := slices.ContainsFunc[[]structure.Block]
	return !has(p.Blocks, structure.Matches(legalNotice)) && (has(p.Blocks, structure.Block.IsStory) || has(p.Blocks, structure.Block.IsSentence) && has(before, structure.Block.IsStory))
}

// sheetsIn gives what each of a book's style sheets hides, and reads it only once. One that cannot be read hides nothing.
func sheetsIn(a *archive) func(part string) visibility {
	read := map[string]visibility{}
	return func(part string) visibility {
		if _, met := read[part]; !met {
			css, _ := a.read(part)
			read[part] = visibilityIn(strings.TrimPrefix(string(css), "\ufeff"))
		}
		return read[part]
	}
}

func readPage(a *archive, part string, sheets func(part string) visibility, withTitlePage bool) (*pageReader, error) {
	data, err := a.read(part)
	if err != nil {
		return nil, err
	}
	// Some shops encrypt the pages without declaring it. Their licence alone proves nothing, as it outlives the lock.
	licensed := a.has("META-INF/rights.xml") || a.has("rights.xml") || a.has("META-INF/sinf.xml") || a.has("META-INF/license.lcpl")
	if licensed && !bytes.Contains(data, []byte("html")) {
		return nil, errDRM
	}
	root, err := parseXHTML(data)
	if err != nil {
		return nil, err
	}
	page := newPageReader(omittedFrom(root, func(href string) visibility {
		sheet, _ := a.resolve(part, href)
		return sheets(sheet)
	}))
	page.omitted[":titlepage"] = !withTitlePage
	page.readAll(root)
	return page, nil
}

// isEncrypted reports whether a book declares more encryption than the obfuscation of its fonts.
func isEncrypted(ctx context.Context, a *archive) bool {
	const obfuscation = "http://www.idpf.org/2008/embedding http://ns.adobe.com/pdf/enc#RC"
	encrypted := false
	_ = a.walk(ctx, "META-INF/encryption.xml", func(c *cursor) { // most books have none
		for e := range c.descendants() {
			encrypted = encrypted || e.is("EncryptionMethod") && !hasWord(obfuscation, e.attr("Algorithm"))
		}
	})
	return encrypted
}
