package extract

import (
	"cmp"
	"context"

	"storyshelf/backend/ingest/structure"
)

// readProperties takes the title and the author from a word processor's metadata.
// A file can do without them, so a damaged part is passed over.
func readProperties(ctx context.Context, d *structure.Draft, a *archive, part string) {
	var firstAuthor string
	_ = a.walk(ctx, part, func(c *cursor) {
		for e := range c.descendants() {
			switch e.Name.Local {
			case "title":
				d.Title = c.text()
			case "creator": // in an ODT, whoever saved it last
				d.Author = c.text()
			case "initial-creator":
				firstAuthor = c.text()
			}
		}
	})
	d.Author = cmp.Or(firstAuthor, d.Author)
}
