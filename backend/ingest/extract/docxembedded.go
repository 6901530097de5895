package extract

import (
	"bytes"
	"context"
	"errors"
	"io"
	"path"

	"github.com/gabriel-vasile/mimetype"

	"storyshelf/backend/ingest/structure"
)

// maxEmbedding is how many documents deep one may lie. Merging a merged file takes two.
const maxEmbedding = 4

const errEmbedded refusal = "holds another document that cannot be read; open it in Word and save it again as .docx."

// readEmbedded reads an altChunk: a whole file that an exporter left for Word to convert on opening.
func (w *wordReader) readEmbedded(c *cursor, id string) {
	inner, err := w.embedded(id)
	if errors.Is(err, io.EOF) { // which the cursor would take for the end of the body
		err = errDamaged
	}
	if err != nil {
		c.err = err
		return
	}
	w.Add(w.carried, 0)
	w.carried, w.Blocks = "", append(w.Blocks, inner.Blocks...)
}

// embeddedIn returns a reader of the files that a body names by id.
func embeddedIn(ctx context.Context, a *archive, body string) func(id string) (structure.Draft, error) {
	parts := map[string]string{}
	// A fault here matters only if a file is asked for, and that fails aloud.
	_ = a.walk(ctx, path.Join(path.Dir(body), "_rels", path.Base(body)+".rels"), func(c *cursor) {
		for e := range c.descendants() {
			if e.is("Relationship") && e.attr("TargetMode") != "External" {
				parts[e.attr("Id")], _ = a.resolve(body, e.attr("Target"))
			}
		}
	})
	return func(id string) (structure.Draft, error) {
		data, err := a.read(parts[id])
		if err != nil {
			return structure.Draft{}, err
		}
		return readChunk(ctx, a, parts[id], data)
	}
}

// readChunk goes by the content first, since exporters give these parts any name.
func readChunk(ctx context.Context, outer *archive, name string, data []byte) (structure.Draft, error) {
	kind := mimetype.Detect(data).Extension()
	switch named := extension(name); {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		if outer.depth == maxEmbedding {
			return structure.Draft{}, errEmbedded
		}
		inner, err := openArchive(data, outer.spent)
		if err != nil {
			return structure.Draft{}, err
		}
		inner.depth = outer.depth + 1
		return wordPackage(ctx, inner)
	case kind == ".rtf":
		return richText(ctx, name, data)
	case hasWord(".mht .mhtml", named) || isWebArchive(data):
		return webArchive(data)
	case hasWord(".html .htm .xhtml", named) || kind == ".html" && named != ".txt":
		return webPage(ctx, name, data)
	case named == ".txt" || kind == ".txt":
		return textFile(ctx, name, data)
	default:
		return structure.Draft{}, errEmbedded
	}
}
