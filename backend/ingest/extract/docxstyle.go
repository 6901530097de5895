package extract

import (
	"cmp"
	"strconv"
)

func (w *wordReader) readStyles(c *cursor) {
	for definition := range c.descendants() {
		if !definition.is("style") {
			continue
		}
		var named, s style
		for e := range c.descendants() {
			switch e.Name.Local {
			case "name":
				named = styleNamed(e.attr("val"))
			case "basedOn":
				s.parent = e.attr("val")
			case "outlineLvl":
				s.level = outlineLevel(e)
			case "numId":
				s.list = e.attr("val")
			case "vanish":
				s.hidden = isOn(e)
			case "pPrChange", "rPrChange":
				c.text() // how the style used to be
			}
		}
		s.level, s.isTitle, s.hidden = cmp.Or(named.level, s.level), named.isTitle, named.hidden || s.hidden
		w.styles[definition.attr("styleId")] = s
	}
}

func (w *wordReader) readParagraphProperties(c *cursor, p *wordParagraph) {
	for e := range c.children() {
		switch e.Name.Local {
		case "pStyle":
			p.style = w.styles.lookUp(e.attr("val"))
		case "outlineLvl":
			if !p.style.isTitle {
				p.style.level = max(0, outlineLevel(e))
			}
		case "numPr":
			for part := range c.children() {
				if part.is("numId") {
					p.style.list = part.attr("val")
				}
			}
		case "framePr": // a drop capital is a paragraph of its own
			p.runsOn = hasWord("drop margin", e.attr("dropCap"))
		case "rPr": // of the paragraph mark
			for change := range c.children() {
				p.runsOn = p.runsOn || change.is("del") || change.is("moveFrom")
			}
		}
	}
}

func (w *wordReader) isHiddenRun(c *cursor) bool {
	hidden := false
	for e := range c.children() {
		switch e.Name.Local {
		case "rStyle":
			hidden = w.styles.lookUp(e.attr("val")).hidden
		case "vanish":
			hidden = isOn(e)
		}
	}
	return hidden
}

// isContentsControl reads the properties of a content control.
func isContentsControl(c *cursor) bool {
	found := false
	for e := range c.descendants() {
		found = found || e.is("docPartGallery") && e.attr("val") == "Table of Contents"
	}
	return found
}

// outlineLevel converts Word's levels, which run from 0 to 8, with 9 for body text.
func outlineLevel(e element) int {
	if level, err := strconv.Atoi(e.attr("val")); err == nil && 0 <= level && level < 9 {
		return level + 1
	}
	return bodyText
}

// isOn reads a switch, which is on unless it says otherwise.
func isOn(e element) bool {
	value := e.attr("val")
	return value != "0" && value != "false" && value != "off"
}
