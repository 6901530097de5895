package rtf

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

const macRoman = 10000

// charsetPages gives the code page for each \fcharset, as in the specification.
// Any other font follows the document.
var charsetPages = map[int]int{
	0: 1252, 77: macRoman, 78: 10001, 79: 10003, 80: 10008, 81: 10002, 89: 10007,
	128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258,
	177: 1255, 178: 1256, 186: 1257, 204: 1251, 222: 874, 238: 1250, 254: 437, 255: 850,
}

var encodings = map[int]encoding.Encoding{
	437: charmap.CodePage437, 850: charmap.CodePage850, 852: charmap.CodePage852, 866: charmap.CodePage866,
	874: charmap.Windows874, 1250: charmap.Windows1250, 1251: charmap.Windows1251,
	1253: charmap.Windows1253, 1254: charmap.Windows1254, 1255: charmap.Windows1255,
	1256: charmap.Windows1256, 1257: charmap.Windows1257, 1258: charmap.Windows1258,
	932: japanese.ShiftJIS, 936: simplifiedchinese.GBK, 949: korean.EUCKR, 950: traditionalchinese.Big5,
	macRoman: charmap.Macintosh, 10007: charmap.MacintoshCyrillic,
	10001: japanese.ShiftJIS, 10008: simplifiedchinese.GBK, 10003: korean.EUCKR, 10002: traditionalchinese.Big5,
	65001: unicode.UTF8,
}

func encodingOf(codePage int) encoding.Encoding {
	if known, ok := encodings[codePage]; ok {
		return known
	}
	return charmap.Windows1252
}
