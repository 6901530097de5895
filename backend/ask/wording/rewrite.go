package wording

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// QuestionWords and Auxiliaries are for Token.Is.
const (
	QuestionWords = "who whos whom what whats why how where wheres when which"
	Auxiliaries   = "is are was were do does did has have had will would can could should didnt doesnt wasnt couldnt wouldnt isnt dont wont cant arent werent hasnt hadnt"

	storyNouns = "story stories tale tales book books novel novels text texts one ones"
	greetings  = "ok okay so and but now well hi hello hey yo thanks thank you cheers great cool sorry um hmm oh wait please pls just also actually quick question can could"
)

// Edit puts other words, or none, in the place of the tokens from one index up to another.
type Edit struct {
	From, To int
	With     string
}

// Rewrite returns the text with edits made, and with the punctuation of what is left.
func (s Sentence) Rewrite(edits ...Edit) string {
	var out strings.Builder
	last := -1 // the last token that was written
	for i, t := range s.Tokens {
		next := Edit{i, i + 1, t.Of(s.Text)}
		if at := slices.IndexFunc(edits, func(e Edit) bool { return e.From <= i && i < e.To }); at >= 0 {
			next = edits[at]
		}
		if next.With == "" || next.From != i {
			continue
		}
		if last == i-1 {
			out.WriteString(s.Text[s.At(last).End:t.Start])
		} else if last >= 0 {
			out.WriteByte(' ')
		}
		out.WriteString(next.With)
		last = next.To - 1
	}
	if len(edits) == 0 || last < 0 {
		return s.Text
	}
	text := out.String() + s.Text[s.At(len(s.Tokens)-1).End:]
	// A title may have taken one of its quotation marks with it.
	if bare := strings.NewReplacer(`"`, "", "“", "", "”", "").Replace(text); (len([]rune(text))-len([]rune(bare)))%2 == 1 {
		text = bare
	}
	return terms.Capitalised(text)
}

// Remainder is the question without its greeting and the words that became chips.
func (p Parse) Remainder() string { return p.remainder(nil) }

func (p Parse) remainder(edits []Edit) string {
	greeting := 0
	for i := 1; p.At(i - 1).Is(greetings); i++ {
		if p.At(i).Is(QuestionWords+" "+Auxiliaries+" in tell") && !p.At(i).Is(greetings) {
			greeting = i
		}
	}
	if greeting > 0 {
		edits = append(edits, Edit{To: greeting})
	}
	for i, t := range p.Tokens {
		if t.Role == Naming && !t.InText {
			edits = append(edits, p.removal(i))
		}
	}
	return p.Rewrite(edits...)
}

// removal takes a name out with the words that lead up to it. Where the question would not be whole without it, a plain noun takes its place.
func (p Parse) removal(i int) Edit {
	t, e := p.Tokens[i], Edit{From: i, To: i + 1}
	for !p.At(e.From).Paused && (p.At(e.From-1).Is(storyNouns+" the my a an any all called titled written") || p.At(e.From-1).Role == Denying) {
		e.From--
	}
	if t.Kind != story.ChipStory && t.Kind != story.ChipChapter && p.At(e.To).Is(storyNouns) {
		e.To++
	}
	switch before, next := p.At(e.From-1), p.At(e.To); {
	case !p.At(e.From).Paused && before.Is("in from of for by about within throughout during across and"):
		e.From--
	case p.At(e.From).Paused && (next.Paused || next.Is(QuestionWords)), before.Role == Naming, t.Chapters.Open, t.Kind == story.ChipChapter && t.Chapters.First == 0:
	case t.Kind == story.ChipChapter:
		e.With = "the chapter"
	case t.Kind == story.ChipStory:
		e.With = "the story"
	default:
		e = Edit{From: i, To: i + 1}
	}
	return e
}

// OfEach returns a question about every story as it is put to one. Its chapter stays, as each story has its own.
func (p Parse) OfEach() string {
	p.Tokens = slices.Clone(p.Tokens)
	var edits []Edit
	for i, t := range p.Tokens {
		if t.Kind == story.ChipChapter {
			p.Tokens[i].Role = Subject
		}
		to := i + 1
		for p.At(to).Is("single of the my these those them") || p.At(to).Role == Naming && p.At(to).Kind != story.ChipChapter {
			to++
		}
		switch {
		case !t.Is("each every all") || !p.At(to).Is(storyNouns):
		case i == 1 && p.At(0).Is("for in"):
			edits = append(edits, Edit{To: to + 1})
		default:
			edits = append(edits, Edit{i, to + 1, "the story"})
		}
	}
	// "Make a table of …, one row per story"
	if p.Has("table spreadsheet per") && p.Subject() != "" {
		for i, t := range p.Tokens {
			if t.Role != Subject {
				edits = slices.Insert(edits, 0, Edit{From: i, To: i + 1})
			}
		}
	}
	return p.remainder(edits)
}

// SpeltOut returns the question with each title as the shelf has it.
func (p Parse) SpeltOut() string {
	var edits []Edit
	for i, t := range p.Tokens {
		if t.Role == Naming && t.Kind == story.ChipStory {
			edits = append(edits, Edit{i, i + 1, t.Label})
		}
	}
	return p.Rewrite(edits...)
}

// WithNamesOf returns the question with another's names and subject in the place of its own of the same kinds, or else added to it.
func (p Parse) WithNamesOf(other Parse) string {
	var edits []Edit
	added, from := "", -1
	for i, t := range other.Tokens {
		if from < 0 && (t.Role == Naming || t.Role == Denying) {
			from = i
		}
		if t.Role != Naming {
			continue
		}
		typed := other.Quote(from, i+1)
		isLike := func(at int) bool {
			return p.Tokens[at].Role == Naming && p.Tokens[at].Kind == t.Kind && !slices.ContainsFunc(edits, func(e Edit) bool { return e.From == at })
		}
		at := 0
		for at < len(p.Tokens) && !isLike(at) {
			at++
		}
		if from = -1; at < len(p.Tokens) {
			edits = append(edits, Edit{at, at + 1, typed})
		} else {
			added += map[story.ChipKind]string{story.ChipAuthor: " by", story.ChipStory: " in", story.ChipChapter: " in", story.ChipLabel: " in"}[t.Kind] + " " + typed
		}
	}
	for i, t := range p.Tokens {
		if t.Role == Subject && other.Subject() != "" {
			edits = append(edits, Edit{i, i + 1, map[bool]string{false: other.Subject()}[p.At(i-1).Role == Subject]})
		}
	}
	text := p.Rewrite(edits...)
	body := strings.TrimRight(text, "?.! ")
	return body + added + text[len(body):]
}
