package cast

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// word is what all the tokens with one spelling share, letter case and accents aside.
type word struct {
	lower string
	class class
	// How often it is written in lower case, and with a capital that its place does not explain.
	plain, capitalised int
	// firstToken is where it first stands, counting from 1.
	firstToken int
	// shortFor are the given names that it is known to stand for.
	shortFor []*word
}

func (w *word) is(c class) bool { return w.class&c != 0 }

// token is one word of the text. Its span leaves out any "'s".
type token struct {
	story.Span
	*word
	sentence   int // its number, which a speech shares with its "she said"
	paragraph  int
	spoken     bool
	capital    bool
	opens      bool // a sentence or a speech, where any word has a capital
	joined     bool // to the token before, by nothing but space
	possessive bool
}

// text is the part of a story that may be read.
type text struct {
	source string
	tokens []token
	words  map[string]*word
	blank  token
}

func read(source string, chapters []story.Chapter) *text {
	t := &text{source: source, words: map[string]*word{}, blank: token{word: &word{}, opens: true}}
	for lower, c := range lexicon() {
		t.words[lower] = &word{lower: lower, class: c}
	}
	t.learnGivenNames()
	for _, chapter := range chapters {
		span, first := body(source, chapter), len(t.tokens)
		t.scan(span)
		t.markSpeech(span, first)
	}
	return t
}

// at returns a token, or a blank one beyond either end.
func (t *text) at(i int) *token {
	if i < 0 || i >= len(t.tokens) {
		return &t.blank
	}
	return &t.tokens[i]
}

// before returns the token before i, or a blank one if punctuation parts them.
func (t *text) before(i int) *token {
	if !t.at(i).joined {
		return &t.blank
	}
	return t.at(i - 1)
}

// after is the counterpart of before.
func (t *text) after(i int) *token {
	if !t.at(i + 1).joined {
		return &t.blank
	}
	return t.at(i + 1)
}

// body is a chapter without the lines of its heading.
func body(source string, chapter story.Chapter) story.Span {
	heading, rest := terms.NewSet(terms.Words(chapter.Title)), chapter.Span
	for line := range strings.Lines(chapter.Of(source)) {
		words := terms.NewSet(terms.Words(line))
		if len(words.Without(heading)) > 0 {
			break
		}
		heading, rest.Start = heading.Without(words), rest.Start+len(line)
	}
	return rest
}

func (t *text) scan(span story.Span) {
	source, first := t.source[:span.End], len(t.tokens)
	for at := span.Start; ; {
		gap := strings.IndexFunc(source[at:], unicode.IsLetter)
		if gap < 0 {
			return
		}
		start := at + gap
		end := start + wordLength(source[start:])
		next := t.newToken(start, end)
		if next.opens = len(t.tokens) == first; !next.opens {
			next.joined, next.opens = readGap(t.at(len(t.tokens)-1), source[at:start])
		}
		next.sentence = t.at(len(t.tokens) - 1).sentence
		if len(t.tokens) == first || next.capital && !next.joined && strings.ContainsAny(source[at:start], ".!?\n") {
			next.sentence++
		}
		next.paragraph = t.at(len(t.tokens) - 1).paragraph
		if len(t.tokens) == first || strings.Contains(source[at:start], split.Paragraph) {
			next.paragraph++
		}
		next.firstToken = cmp.Or(next.firstToken, len(t.tokens)+1)
		if !next.capital {
			next.plain++
		} else if !next.opens {
			next.capitalised++
		}
		t.tokens, at = append(t.tokens, next), end
	}
}

// wordLength takes in the hyphens and apostrophes that stand between letters.
func wordLength(s string) int {
	for i, r := range s {
		if unicode.IsLetter(r) || unicode.IsMark(r) {
			continue
		}
		_, size := utf8.DecodeRuneInString(s[i:])
		following, _ := utf8.DecodeRuneInString(s[i+size:])
		if !strings.ContainsRune("-'’", r) || !unicode.IsLetter(following) {
			return i
		}
	}
	return len(s)
}

func (t *text) newToken(start, end int) token {
	spelling, next := t.source[start:end], token{}
	if cut := strings.LastIndexAny(spelling, "'’"); cut >= 0 {
		switch strings.ToLower(strings.TrimLeft(spelling[cut:], "'’")) {
		case "s":
			spelling, next.possessive = spelling[:cut], true
		case "ll", "d", "ve", "re", "m":
			spelling = spelling[:cut]
		}
	}
	lower := strings.ToLower(spelling)
	if utf8.RuneCountInString(lower) < len(lower) {
		lower = strings.ReplaceAll(terms.Unaccented(lower), "’", "'")
	}
	if next.word = t.words[lower]; next.word == nil {
		next.word = &word{lower: lower}
		if strings.HasSuffix(lower, "n't") {
			next.class = function | otherVerb | auxiliary
		}
		t.words[lower] = next.word
	}
	initial, _ := utf8.DecodeRuneInString(spelling)
	next.Span, next.capital = story.Span{Start: start, End: start + len(spelling)}, unicode.IsUpper(initial)
	return next
}

// readGap reads what stands between a token and the next.
func readGap(previous *token, gap string) (joined, opens bool) {
	isInitial := previous.capital && len(previous.lower) == 1 && previous.lower != "i"
	if gap == " " || gap == "\u00a0" || gap == ". " && (previous.is(abbreviated) || isInitial) {
		return true, false
	}
	if previous.lower == "the" && strings.TrimRight(gap, "\"“‘'_*") == " " {
		return true, false // as a ship's name is set off
	}
	return false, strings.ContainsAny(gap, ".!?:\n\"“‘'(—…_*«") || strings.Contains(gap, "--")
}
