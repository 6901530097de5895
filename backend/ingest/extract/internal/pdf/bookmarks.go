package pdf

import (
	"fmt"

	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

// outline returns the bookmarks in order, or none if they are broken: the story
// is whole without them. The library's GetBookmarks never returns from a loop.
func (f *file) outline() []layout.Bookmark {
	const most = 10_000 // only a loop gives more
	var marks []layout.Bookmark
	var walk func(parent *references.FPDF_BOOKMARK, depth int) bool
	walk = func(parent *references.FPDF_BOOKMARK, depth int) bool {
		first, err := f.engine.FPDFBookmark_GetFirstChild(&requests.FPDFBookmark_GetFirstChild{Document: f.handle, Bookmark: parent})
		if err != nil {
			return false
		}
		for item := first.Bookmark; item != nil; {
			marks = append(marks, layout.Bookmark{Title: f.title(*item), Page: f.target(*item), Depth: depth})
			if len(marks) > most || !walk(item, depth+1) {
				return false
			}
			next, err := f.engine.FPDFBookmark_GetNextSibling(&requests.FPDFBookmark_GetNextSibling{Document: f.handle, Bookmark: *item})
			if err != nil {
				return false
			}
			item = next.Bookmark
		}
		return true
	}
	if !walk(nil, 0) {
		return nil
	}
	return marks
}

func (f *file) title(item references.FPDF_BOOKMARK) string {
	const longest = 200 // characters
	title, err := f.engine.FPDFBookmark_GetTitle(&requests.FPDFBookmark_GetTitle{Bookmark: item})
	if err != nil {
		return ""
	}
	return printable(fmt.Sprintf("%.*s", longest, title.Title))
}

// target returns the index of the page that a bookmark leads to, or -1.
func (f *file) target(item references.FPDF_BOOKMARK) int {
	dest, err := f.engine.FPDFBookmark_GetDest(&requests.FPDFBookmark_GetDest{Document: f.handle, Bookmark: item})
	if err != nil || dest.Dest == nil {
		return -1
	}
	page, err := f.engine.FPDFDest_GetDestPageIndex(&requests.FPDFDest_GetDestPageIndex{Document: f.handle, Dest: *dest.Dest})
	if err != nil {
		return -1
	}
	return page.Index
}
