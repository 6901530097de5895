package concordance

import (
	"slices"
	"sync"

	"storyshelf/backend/story"
)

// keptBytes is how much text stays indexed: a dozen novels, or one of the longest.
const keptBytes = 4 << 20

// Cache keeps the books that were asked about last. The zero value is ready, and safe for concurrent use.
type Cache struct {
	mu     sync.Mutex
	recent []*Book // the latest first
}

// Book returns the index of a story. One that was edited, or is now cut at another limit, is indexed again.
func (c *Cache) Book(doc story.Document) *Book {
	c.mu.Lock()
	defer c.mu.Unlock()
	var book *Book
	if at := slices.IndexFunc(c.recent, func(b *Book) bool { return b.ID == doc.ID }); at >= 0 {
		book = c.recent[at]
		c.recent = slices.Delete(c.recent, at, at+1)
	}
	if book == nil || book.Title != doc.Title || book.Text != doc.Text || !slices.Equal(book.Chapters, doc.Chapters) {
		book = New(doc)
	}
	size := len(book.Text)
	c.recent = slices.Insert(slices.DeleteFunc(c.recent, func(older *Book) bool {
		size += len(older.Text)
		return size > keptBytes
	}), 0, book)
	return book
}
