package extract

import (
	"cmp"
	"context"

	"github.com/gabriel-vasile/mimetype"

	"storyshelf/backend/ingest/structure"
)

const (
	fromWord      = "open it in Word or LibreOffice and save it as .docx"
	fromScrivener = "in Scrivener, choose File > Compile and compile it for Microsoft Word (.docx)"
	fromKindle    = "convert it to EPUB, with Calibre for example"
	fromSheet     = "save it as CSV, with a column called “text” or “story”"
)

// exportAdvice has the kinds that hold stories but cannot be read, and the way out of each.
var exportAdvice = map[string]string{
	".doc":     fromWord,
	".wpd":     fromWord,
	".pages":   "in Pages, choose File > Export To > Word",
	".gdoc":    "in Google Docs, choose File > Download > Microsoft Word (.docx)",
	".scriv":   fromScrivener,
	".scrivx":  fromScrivener,
	".mobi":    fromKindle,
	".azw":     fromKindle,
	".azw3":    fromKindle,
	".fb2":     fromKindle,
	".xlsx":    fromSheet,
	".xls":     fromSheet,
	".ods":     fromSheet,
	".numbers": fromSheet,
}

func notRead(name string) refusal {
	return unsupported(cmp.Or(exportAdvice[extension(name)], "save it as .txt, .docx, .epub or .pdf"))
}

// sizeLimit is the most bytes that a file with this extension may have.
func sizeLimit(ext string) int {
	switch ext {
	case ".txt", ".md", ".markdown", ".html", ".htm", ".xhtml":
		return maxText
	default:
		return maxFile
	}
}

// mayHoldStory reports whether a file is worth opening. Many a .doc is RTF or HTML inside.
func (r *Reader) mayHoldStory(ext string) bool { return r.formats[ext] != nil || ext == ".doc" }

// parserFor believes a file's signature before its extension. It returns nil for a kind that is not read.
func (r *Reader) parserFor(ext string, data []byte) parser {
	switch actual := mimetype.Detect(data).Extension(); actual {
	case ".docx", ".epub", ".odt", ".pdf", ".rtf":
		ext = actual
	case ".html": // only a guess, since any text may begin with a tag
		switch ext {
		case ".doc", ".docx": // as sites export for Word
			ext = actual
		case ".epub", ".odt": // more likely the page that a failed download left
			return func(context.Context, string, []byte) (structure.Draft, error) { return structure.Draft{}, errWebPage }
		}
	}
	return r.formats[ext]
}
