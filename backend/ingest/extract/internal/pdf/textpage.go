package pdf

import (
	"cmp"
	"errors"
	"math"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
)

// textPage is PDFium's list of the characters on a page. It keeps the first
// error of a measurement, so that callers need check only once.
type textPage struct {
	engine pdfium.Pdfium
	handle references.FPDF_TEXTPAGE
	err    error
}

// characters returns one rune for each character, so that both have the same index.
func (p *textPage) characters() ([]rune, error) {
	count, err := p.engine.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: p.handle})
	if err != nil || count.Count <= 0 {
		return nil, err
	}
	whole, err := p.engine.FPDFText_GetText(&requests.FPDFText_GetText{TextPage: p.handle, Count: count.Count})
	if err != nil {
		return nil, err
	}
	if text := []rune(whole.Text); len(text) == count.Count {
		return text, nil
	}
	// The page has a control character, which GetText skips, or a surrogate pair.
	text := make([]rune, count.Count)
	for i := range text {
		char, err := p.engine.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: p.handle, Index: i})
		if err != nil {
			return nil, err
		}
		text[i] = rune(char.Unicode)
	}
	return text, nil
}

// glyph is where a character stands, as seen by a reader who has turned the page to read it.
type glyph struct {
	left, right, baseline, size float64
	degrees                     int // by which the page was turned
}

func (p *textPage) glyph(index int) glyph {
	font, fontErr := p.engine.FPDFText_GetFontSize(&requests.FPDFText_GetFontSize{TextPage: p.handle, Index: index})
	transform, transformErr := p.engine.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: p.handle, Index: index})
	origin, originErr := p.engine.FPDFText_GetCharOrigin(&requests.FPDFText_GetCharOrigin{TextPage: p.handle, Index: index})
	box, boxErr := p.engine.FPDFText_GetCharBox(&requests.FPDFText_GetCharBox{TextPage: p.handle, Index: index})
	if p.err = cmp.Or(p.err, fontErr, transformErr, originErr, boxErr); p.err != nil {
		return glyph{}
	}
	m := transform.Matrix
	angle := math.Atan2(float64(m.B), float64(m.A))
	sin, cos := math.Sincos(angle)
	return glyph{
		left:     origin.X*cos + origin.Y*sin,
		right:    max(box.Left*cos, box.Right*cos) + max(box.Bottom*sin, box.Top*sin),
		baseline: origin.X*sin - origin.Y*cos,
		// Many programs set all type at one point, and scale it. A slant adds no height.
		size:    math.Abs(font.FontSize * (float64(m.D)*cos - float64(m.C)*sin)),
		degrees: int(math.Round(angle * 180 / math.Pi)),
	}
}

// distance returns the width of the space between two characters on a level line.
func (p *textPage) distance(from, to int) float64 {
	left, leftErr := p.engine.FPDFText_GetCharBox(&requests.FPDFText_GetCharBox{TextPage: p.handle, Index: from})
	right, rightErr := p.engine.FPDFText_GetCharBox(&requests.FPDFText_GetCharBox{TextPage: p.handle, Index: to})
	if p.err = cmp.Or(p.err, leftErr, rightErr); p.err != nil {
		return 0
	}
	return right.Left - left.Right
}

// font returns the name of a character's font, if it has one.
func (p *textPage) font(index int) string {
	info, err := p.engine.FPDFText_GetFontInfo(&requests.FPDFText_GetFontInfo{TextPage: p.handle, Index: index})
	if err != nil {
		return ""
	}
	return info.FontName
}

func (p *textPage) close() error {
	_, err := p.engine.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: p.handle})
	return errors.Join(p.err, err)
}
