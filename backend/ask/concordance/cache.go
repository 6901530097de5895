package concordance

import (
	"slices"
	"sync"

	"storyshelf/backend/story"
)

// Compared is the most books that one question is put to. That many stay indexed, and more while their text is under keptBytes.
const (
	Compared  = 4
	keptBytes = 4 << 20
)

// Cache keeps the books that were asked about last. The zero value is ready, and safe for concurrent use.
type Cache struct {
	mu     sync.Mutex
	recent []*Book // the latest first
}

// Book returns the index of a story. One that was edited or corrected, or is now cut at another limit, is indexed again.
func (c *Cache) Book(doc story.Document) *Book {
	c.mu.Lock()
	defer c.mu.Unlock()
	var book *Book
	if at := slices.IndexFunc(c.recent, func(b *Book) bool { return b.ID == doc.ID }); at >= 0 {
		book = c.recent[at]
		c.recent = slices.Delete(c.recent, at, at+1)
	}
	if book == nil || book.Title != doc.Title || book.Text != doc.Text || !slices.Equal(book.Chapters, doc.Chapters) ||
		!slices.Equal(book.CastCorrections, doc.CastCorrections) {
		book = New(doc)
	}
	c.recent = slices.Insert(c.recent, 0, book)
	size := 0
	for i, kept := range c.recent {
		if size += len(kept.Text); i >= Compared && size > keptBytes {
			c.recent = slices.Delete(c.recent, i, len(c.recent))
			break
		}
	}
	return book
}
