package rtf

// characters are the controls that stand for text.
var characters = map[string]uint16{
	"line": '\n', "tab": '\t', "cell": '\t', "nestcell": '\t',
	"emdash": '—', "endash": '–', "bullet": '•', "_": '-',
	"lquote": '‘', "rquote": '’', "ldblquote": '“', "rdblquote": '”',
	"~": ' ', "emspace": ' ', "enspace": ' ', "qmspace": ' ',
	"zwj": '\u200d', "zwnj": '\u200c',
}

func (p *parser) control(t token) {
	name, optional := string(t.text), p.optional
	p.optional = name == "*"
	switch {
	case p.toSkip > 0:
		p.toSkip-- // a whole control counts as one stand-in
	case p.destination == discard:
	case p.destination == outdated:
		if name == "ud" {
			p.destination = p.resume
		}
	case p.redirect(name):
	case optional:
		p.destination = discard
	case name == "u":
		p.write(uint16(t.number)) // signed or not, as the writer chose
		p.toSkip = p.standIns
	case characters[name] != 0:
		p.write(characters[name])
	default:
		p.format(name, t)
	}
}

func (p *parser) write(unit uint16) {
	if out := p.output(); out != nil {
		out.addUnit(unit)
	}
}

// redirect reports whether name opens a destination, and enters it if so.
func (p *parser) redirect(name string) bool {
	switch name {
	case "fonttbl":
		p.destination = fontTable
	case "stylesheet":
		p.destination = styleSheet
	case "info":
		p.destination = info
	case "title":
		p.destination = title
	case "author":
		p.destination = author
	case "upr":
		p.destination, p.resume = outdated, p.destination
	case "shp", "shpgrp", "shpinst", "do":
		if p.destination == drawing || p.output() == p.paragraph {
			p.destination = drawing
		} else {
			p.destination = discard
		}
	case "shptxt", "dptxbxtext":
		if p.destination == drawing {
			p.destination, p.paragraph = body, &text{}
			p.style, p.outline, p.dropCap = 0, 0, false
		}
	case "sp", "shprslt": // a shape's property, and the shape again for older programs
		p.destination = discard
	// These predate \*, or are often written without it.
	case "header", "headerl", "headerr", "headerf", "footer", "footerl", "footerr", "footerf",
		"footnote", "ftnsep", "ftnsepc", "ftncn", "aftnsep", "aftnsepc", "aftncn",
		"annotation", "atnid", "atnauthor", "comment", "fldinst", "xe", "tc", "txe", "rxe",
		"pict", "nonshppict", "objdata", "NeXTGraphic", "nonesttables",
		"colortbl", "filetbl", "revtbl", "listtable", "listoverridetable":
		p.destination = discard
	default:
		return false
	}
	return true
}

func (p *parser) format(name string, t token) {
	switch name {
	// TextEdit ends a paragraph with a backslash at the end of the line.
	case "par", "\n", "\r", "sect", "page", "row":
		// Where the mark itself is deleted or hidden, two paragraphs have become one.
		if p.output() == p.paragraph && !p.dropCap {
			p.endParagraph()
		}
	case "pard":
		p.style, p.outline, p.dropCap = 0, 0, false
	case "dropcapli":
		p.dropCap = t.isOn()
	case "s":
		p.style = t.number
	case "outlinelevel":
		p.outline = t.number + 1
	case "plain":
		p.font, p.hidden, p.deleted = p.defaultFont, false, false
	case "v":
		p.hidden = t.isOn()
	case "deleted", "mvf": // the latter is the place that text was moved from
		p.deleted = t.isOn()
	case "uc":
		p.standIns = max(0, t.number)
	case "f":
		p.font = t.number
	case "deff":
		p.font, p.defaultFont = t.number, t.number
	case "fcharset":
		p.fontPages[p.font] = charsetPages[t.number]
	case "cpg":
		p.fontPages[p.font] = t.number
	case "ansicpg":
		p.codePage = t.number
	case "mac":
		p.codePage = macRoman
	case "pc":
		p.codePage = 437
	case "pca":
		p.codePage = 850
	}
}
