package genre

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const (
	// A window is about 110 tokens. On the training books, twenty of them were
	// right 0.02 more often than ten, and more would cost too much time.
	windowBytes = 500
	maxWindows  = 20
	// windowSlack is how far a window's edge may move to meet a sentence's.
	windowSlack = 140
	// foreignWindows bounds the time spent on a text whose genre cannot be told
	// anyway, and which takes up to four times the tokens.
	foreignWindows = 3

	minWords = 12
	// minUsableShare of the windows must be English, and then fiction. It is low
	// because a licence can be much longer than its story.
	minUsableShare = 0.2
)

// survey picks the windows to read, and says if the words alone give cause for doubt.
func survey(text string) ([]story.Span, story.Doubt) {
	all := windows(text)
	english := slices.DeleteFunc(slices.Clone(all), func(w story.Span) bool { return !isEnglish(w.Of(text)) })
	switch {
	case len(all) == 1 && terms.Count(text) < minWords && len(text) < windowBytes/4:
		return all, story.DoubtTooShort
	case float64(len(english)) < minUsableShare*float64(len(all)):
		return spread(all, foreignWindows), story.DoubtNotEnglish
	}
	return english, ""
}

// windows covers a short text, and samples a long one evenly. Its cost does not
// grow with the text.
func windows(text string) []story.Span {
	count := min(max(1, (len(text)+windowBytes/2)/windowBytes), maxWindows)
	spans := make([]story.Span, count)
	for i := range spans {
		start, end := i*len(text)/count, (i+1)*len(text)/count
		if len(text) > maxWindows*windowBytes {
			start = (start + end - windowBytes) / 2
			end = start + windowBytes
		}
		start = edgeNear(text, start)
		spans[i] = story.Span{Start: start, End: start + len(strings.TrimRightFunc(text[start:edgeNear(text, end)], unicode.IsSpace))}
	}
	return spans
}

// edgeNear returns the nearest start of a sentence, or else of a word or a character.
func edgeNear(text string, at int) int {
	if at == 0 || at == len(text) {
		return at
	}
	from := max(0, at-windowSlack)
	near := text[from:min(len(text), at+windowSlack)]
	distance := func(s story.Span) int { return max(from+s.Start-at, at-from-s.Start) }
	// The first may have begun before near does.
	if sentences := split.Sentences(near); len(sentences) > 1 {
		at = from + slices.MinFunc(sentences[1:], func(a, b story.Span) int { return distance(a) - distance(b) }).Start
	} else if space := strings.LastIndexAny(text[from:at], " \n"); space >= 0 {
		at = from + space + 1
	}
	for at > from && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

// spread returns at most count of the items, evenly spaced.
func spread[T any](items []T, count int) []T {
	picked := make([]T, min(count, len(items)))
	for i := range picked {
		picked[i] = items[(2*i+1)*len(items)/(2*len(picked))]
	}
	return picked
}

func excerpts(text string, spans []story.Span) []string {
	texts := make([]string, len(spans))
	for i, span := range spans {
		texts[i] = span.Of(text)
	}
	return texts
}
