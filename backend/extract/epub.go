package extract

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"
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

func epub(ctx context.Context, a *archive) (draft, error) {
	if isEncrypted(ctx, a) {
		return draft{}, errDRM
	}
	book, err := readPackage(ctx, a)
	if err != nil {
		return draft{}, err
	}
	result := draft{title: book.title, author: strings.Join(book.authors, " and "), stated: true}
	result.dropJunkMetadata()
	needsTitlePage := result.title == "" || result.author == ""
	isApparatus := func(name string) bool {
		return apparatusName.MatchString(folded(name)) || !needsTitlePage && titlePageName.MatchString(folded(name))
	}

	contents, size := book.readContents(ctx, a), 0
	for _, item := range book.spine {
		if err := ctx.Err(); err != nil {
			return draft{}, err
		}
		links := slices.DeleteFunc(slices.Clone(contents[item.part]), func(l link) bool { return isApparatus(l.title) })
		unwanted := len(book.spine) > 1 && len(links) == 0 && (len(contents[item.part]) > 0 || isApparatus(book.guide[item.part]) ||
			isApparatus(strings.TrimSuffix(path.Base(item.part), path.Ext(item.part))))
		if item.auxiliary && len(links) == 0 || unwanted && !a.has(item.part) {
			continue
		}
		page, err := readPage(a, item.part, needsTitlePage)
		if err != nil {
			return draft{}, err
		}
		if unwanted && !isApparatus(book.guide[item.part]) && page.readsAsChapter(result.blocks) {
			links = contents[item.part]
		} else if unwanted && proseWords(page.blocks) <= longestApparatus {
			continue
		}
		if size += page.size(); size > maxText {
			return draft{}, overLimit(maxText/megabyte, "MB of text")
		}
		page.list(links)
		result.blocks = append(result.blocks, page.blocks...)
	}
	return result, nil
}

// readsAsChapter tells a chapter that is called "Cover" or "Imprint" from the publisher's page.
func (p *pageReader) readsAsChapter(before []block) bool {
	has := slices.ContainsFunc[[]block]
	return !has(p.blocks, matches(legalNotice)) && (has(p.blocks, block.isStory) || has(p.blocks, block.isSentence) && has(before, block.isStory))
}

func readPage(a *archive, part string, withTitlePage bool) (*pageReader, error) {
	data, err := a.read(part)
	if err != nil {
		return nil, err
	}
	// Some shops encrypt the pages without declaring it. Their licence alone proves nothing, as it outlives the lock.
	licensed := a.has("META-INF/rights.xml") || a.has("rights.xml") || a.has("META-INF/sinf.xml") || a.has("META-INF/license.lcpl")
	if licensed && !bytes.Contains(data, []byte("html")) {
		return nil, errDRM
	}
	root, err := parseHTML(data, 0) // a page is XML, whatever encoding a <meta> has kept from its past
	if err != nil {
		return nil, err
	}
	page := newPageReader(root)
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
