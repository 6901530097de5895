package rtf

import (
	"bytes"
	"encoding/hex"
	"iter"
	"strconv"
)

type kind int

const (
	nothing kind = iota
	groupStart
	groupEnd
	control // a word such as \par, or a symbol such as \~
	literal // bytes in the code page of the current font
)

type token struct {
	kind      kind
	text      []byte // a literal's bytes, or a control's name
	number    int
	hasNumber bool
}

// isOn reads a switch: \v and \v1 hide text, and \v0 shows it.
func (t token) isOn() bool { return !t.hasNumber || t.number != 0 }

func tokens(data []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		for len(data) > 0 {
			var t token
			if t, data = next(data); t.kind != nothing && !yield(t) {
				return
			}
		}
	}
}

func next(data []byte) (t token, rest []byte) {
	switch data[0] {
	case '{':
		return token{kind: groupStart}, data[1:]
	case '}':
		return token{kind: groupEnd}, data[1:]
	case '\r', '\n':
		return token{}, data[1:]
	case '\\':
		return escape(data[1:])
	}
	end := bytes.IndexAny(data, "{}\\\r\n")
	if end < 0 {
		end = len(data)
	}
	return token{kind: literal, text: data[:end]}, data[end:]
}

// escape reads what follows a backslash.
func escape(data []byte) (t token, rest []byte) {
	if len(data) == 0 {
		return token{}, nil
	}
	if rest := bytes.TrimLeftFunc(data, isLetter); len(rest) < len(data) {
		return word(data[:len(data)-len(rest)], rest)
	}
	switch data[0] {
	case '\\', '{', '}':
		return token{kind: literal, text: data[:1]}, data[1:]
	case '\'':
		if char, err := hex.AppendDecode(nil, data[1:min(3, len(data))]); err == nil && len(char) == 1 {
			return token{kind: literal, text: char}, data[3:]
		}
	}
	return token{kind: control, text: data[:1]}, data[1:]
}

// word reads what may follow the name of a control word: a number, and a space that ends it.
func word(name, data []byte) (t token, rest []byte) {
	t = token{kind: control, text: name}
	unsigned := bytes.TrimPrefix(data, []byte("-"))
	if rest := bytes.TrimLeft(unsigned, "0123456789"); len(rest) < len(unsigned) {
		number, _ := strconv.ParseInt(string(data[:len(data)-len(rest)]), 10, 32) // clamped if it is out of range
		t.number, t.hasNumber, data = int(number), true, rest
	}
	data = bytes.TrimPrefix(data, []byte(" "))
	if string(name) == "bin" {
		// So many raw bytes follow, in which a brace is no brace.
		data = data[min(max(0, t.number), len(data)):]
	}
	return t, data
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
