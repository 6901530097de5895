package understand

import (
	"slices"
	"strings"
	"unicode/utf8"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// The tokens that stand for marks in a shape.
const (
	titleToken   = "TITLE"
	chapterToken = "CHAPTER"
	authorToken  = "AUTHOR"
	genreToken   = "GENRE"
	labelToken   = "LABEL"
	lengthToken  = "LENGTH"
)

// mark is a run of words that names something.
type mark struct {
	run
	token string
	name  string // to say it back by
	// stories are those that the words fit: none for a title or an author that is not on the shelf.
	stories []story.Story
	// inText keeps the words in the question, where a title is also a character's name.
	inText bool
	// negated is set once stories are those that the name does not fit.
	negated bool
	chip    story.Chip
}

// sentence is a question's words, and the marks on them.
type sentence struct {
	typed string
	words []word
	marks []mark
}

func (s *sentence) marked(token string) []mark {
	return slices.DeleteFunc(slices.Clone(s.marks), func(m mark) bool { return m.token != token })
}

func (s *sentence) unmark(tokens ...string) {
	s.marks = slices.DeleteFunc(s.marks, func(m mark) bool { return slices.Contains(tokens, m.token) })
}

func (s *sentence) isFree(words run) bool {
	return !slices.ContainsFunc(s.marks, func(m mark) bool { return m.overlaps(words) })
}

// at returns the word at an index. Beyond either end there is a blank after a full stop.
func (s *sentence) at(i int) word {
	if i < 0 || i >= len(s.words) {
		return word{pause: fullStop}
	}
	return s.words[i]
}

// before returns the word that leads up to the one at i, unless there is a pause between them.
func (s *sentence) before(i int) string {
	if s.at(i).pause != noPause {
		return ""
	}
	return s.at(i - 1).meant
}

func (s *sentence) quote(words run) string {
	if words.len() <= 0 {
		return ""
	}
	return s.typed[s.words[words.from].Start:s.words[words.to-1].End]
}

func (s *sentence) all(words run, holds func(word) bool) bool {
	return !slices.ContainsFunc(s.words[words.from:words.to], func(w word) bool { return !holds(w) })
}

func (s *sentence) shape() shape {
	var tokens []token
	for i := 0; i < len(s.words); i = tokens[len(tokens)-1].to {
		next := token{run{i, i + 1}, s.words[i].meant, s.words[i].pause}
		if at := slices.IndexFunc(s.marks, func(m mark) bool { return m.from == i }); at >= 0 {
			next.run, next.text = s.marks[at].run, s.marks[at].token
		}
		tokens = append(tokens, next)
	}
	return shapeOf(tokens)
}

// edit puts other words, or none, in the place of a run.
type edit struct {
	run
	with string
}

// rewrite returns the question with edits made, and with the punctuation of what is left.
func (s *sentence) rewrite(edits []edit) string {
	var out strings.Builder
	last := -1 // the last word that was written
	for i, w := range s.words {
		next := edit{run{i, i + 1}, w.Of(s.typed)}
		if at := slices.IndexFunc(edits, func(e edit) bool { return e.has(i) }); at >= 0 {
			next = edits[at]
		}
		if next.with == "" || next.from != i {
			continue
		}
		switch {
		case last == i-1:
			out.WriteString(s.typed[s.at(last).End:w.Start])
		case last >= 0:
			out.WriteByte(' ')
		}
		out.WriteString(next.with)
		last = next.to - 1
	}
	if last < 0 {
		return ""
	}
	text, ending := out.String(), s.typed[s.words[len(s.words)-1].End:]
	if len(edits) == 0 {
		return text + ending
	}
	return terms.Capitalised(withQuotesPaired(text + ending))
}

// withQuotesPaired drops the quotation marks of a text that has lost one of them with a title.
func withQuotesPaired(text string) string {
	bare := strings.NewReplacer(`"`, "", "“", "", "”", "").Replace(text)
	if (utf8.RuneCountInString(text)-utf8.RuneCountInString(bare))%2 == 1 {
		return bare
	}
	return text
}
