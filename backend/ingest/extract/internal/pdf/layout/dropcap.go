package layout

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"storyshelf/backend/ingest/extract/internal/english"
)

// DropCapScale is the least that an initial letter is larger than its line.
const DropCapScale = 1.6

// initial matches a letter with its punctuation, such as “W or L’.
var initial = regexp.MustCompile(`^\pP* ?\p{Lu}['’]?$`)

func (l Line) isInitialOf(line Line) bool {
	return l.Size >= DropCapScale*line.Size && initial.MatchString(l.Text)
}

// joinDropCaps gives each large initial back to its word. It goes by position,
// since a browser draws a page's initials before any of its text.
func joinDropCaps(page Page, b body, words vocabulary) Page {
	const most = 20 // on one page; more are a specimen or a puzzle, and would take quadratic time
	tried := 0
	for i, letter := range page {
		if letter.Size < DropCapScale*b.size || !initial.MatchString(letter.Text) {
			continue
		}
		if tried++; tried > most {
			break
		}
		first := -1
		for j, line := range page {
			beside := line.Left > letter.Left && line.Left < letter.Right+2*line.Size &&
				line.Baseline > letter.Baseline-letter.Size*0.8 && line.Baseline < letter.Baseline+1.5*b.pitch
			if !beside || line.Text == "" || !letter.isInitialOf(line) {
				continue
			}
			page[j].Left = letter.Left // making room for the letter is no indent
			if first < 0 || line.Baseline < page[first].Baseline {
				first = j
			}
		}
		if first >= 0 {
			page[first].Text = words.withInitial(letter.Text, page[first].Text)
			page[i].Text = ""
		}
	}
	return slices.DeleteFunc(page, func(line Line) bool { return line.Text == "" })
}

// withInitial tells "A" + "fter dark" from "A" + "man came", which are set alike.
func (v vocabulary) withInitial(letter, line string) string {
	word := firstWord(line)
	rest := strings.ToLower(word)
	isName := unicode.IsUpper(firstRune(word)) && unicode.IsLower(lastRune(word))
	// The rest has been counted once, here.
	isWord := rest != "" && v.count[rest]-1 > v.count[fold(letter)+rest]
	isWord = isWord || v.isSilentOn(fold(letter), rest) && english.StandsAlone(fold(letter), rest)
	if strings.ContainsRune("AIO", lastRune(letter)) && (isName || isWord) {
		return letter + " " + line
	}
	return letter + line
}
