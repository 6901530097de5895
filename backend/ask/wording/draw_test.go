package wording

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// fillers are what may stand for each placeholder. They are model-written.
var fillers = map[string]string{
	"TITLE": "The Glass Harbour|The Lantern|Marrowgate|Tilda|The Tale of Jory Finch|A Winter in Oste|The Miller and the Heron|Salt|The Ferryman|Copper Moon|" +
		"The Lost Orchard of Vell|Pim and the Forty Crows|Black Ice Rising|The Owl|Nettle Soup|The Widow of Carrick Sound|Brother Anselm|The Iron Stove|Three Pale Riders|Quillon",
	"AUTHOR":  "Ines Varga|Tomas Reddick|Mira Lund Okafor|J. P. Thorne|Abel Quist",
	"GENRE":   "horror|fantasy|mystery|romance|sci-fi|science fiction|historical|children's|kids|adventure|humour|western|thriller|comedy",
	"GENRES":  "mysteries|westerns|thrillers|romances|horrors|fantasies|comedies|adventures",
	"LABEL":   "shortlist|book club|favourites|year 9|rejected|maybe|holiday|to edit",
	"LENGTH":  "under 5000 words|over 2k|between 1000 and 3000 words|longer than 10,000 words|at least 500 words|less than 1500 words",
	"CHAPTER": "chapter 3|the final chapter|chapters 2 to 4|the first chapter|ch 12|chapter seven",
	"NUMBER":  "3|five|2|second|10|three",
}

// specimen is an example as somebody might type it, with a shelf to ask it of.
type specimen struct {
	random *rand.Rand
	// proper is set if it is typed with capitals.
	proper  bool
	text    string
	roles   map[int]Role // by the byte that a word ends at
	stories []story.Story
}

// draw scans an example as a question is scanned, so that the models learn from what they will meet.
func draw(m model, e example, random *rand.Rand) Parse {
	s := specimen{random: random, proper: random.Float64() < 0.35, roles: map[int]Role{}}
	// Any question about events may say where to look.
	if e.request.Route() == story.RoutePassages && !e.follows && !slices.ContainsFunc(e.words, marked.isPlaceholder) && s.odds(0.2) {
		places := []string{"in TITLE", "in TITLE", "in TITLE", "in CHAPTER", "in the GENRE stories", "in the stories by AUTHOR", "in the stories LENGTH"}
		e.words = slices.Concat(e.words, markedWords(places[random.IntN(len(places))]))
	}
	for i, w := range e.words {
		if w.isPlaceholder() {
			s.fill(w)
			continue
		}
		// Any word at all may be sought.
		if w.role == Subject && e.request.Route() == story.RouteMentions && !terms.IsStopWord(w.text) && !strings.Contains(w.text, `"`) && s.odds(0.3) {
			w.text = m.Words[random.IntN(len(m.Words))].Word
		}
		// Any rare word may be somebody's name, and may happen to be in a title, an author's name or a label.
		if isRare := func(w marked) bool { return !w.isPlaceholder() && !m.isCommon(foldedWords(w.text)...) }; isRare(w) && (w.role == Subject || e.request.Route() == story.RoutePassages) {
			decoy := w.text
			if i+1 < len(e.words) && isRare(e.words[i+1]) && s.odds(0.4) {
				decoy += " " + e.words[i+1].text
			}
			s.addDecoy(decoy)
			if s.proper && s.odds(0.25) {
				w.text = terms.Capitalised(w.text)
			}
		}
		s.write(w.text, w.role)
	}
	if s.proper {
		s.text = terms.Capitalised(s.text)
	}
	shelf := newShelf(m, s.stories, nil, func(string, []string) bool { return true })
	p := Parse{shelf.Scan(s.text), e.request}
	for i, t := range p.Tokens {
		p.Tokens[i].Role = s.roles[t.End]
		// The rarer a word, the more often it stands in for one that no example has.
		if t.Kind == "" && t.Form != numberForm && s.odds(0.4/(0.4+float64(m.entry(t.meant).Count))) {
			t.meant = "§" + t.meant
			p.Tokens[i].Form = shelf.formOf(t)
		}
	}
	return p
}

func (s *specimen) odds(chance float64) bool { return s.random.Float64() < chance }

func (s *specimen) write(text string, role Role) {
	if s.odds(0.5) {
		text = strings.TrimSuffix(text, ",")
	}
	for _, t := range Words(text).Tokens {
		s.roles[len(s.text)+t.End] = role
	}
	s.text += text + " "
}

func (s *specimen) shelve(one story.Story) {
	one.ID = strconv.Itoa(len(s.stories))
	s.stories = append(s.stories, one)
}

func (s *specimen) addDecoy(words string) {
	switch chance := s.random.Float64(); {
	case chance < 0.05:
		s.shelve(story.Story{Title: words})
	case chance < 0.15:
		s.shelve(story.Story{Title: "Zzyzx " + words})
	case chance < 0.18:
		s.shelve(story.Story{Author: words})
	case chance < 0.19:
		s.shelve(story.Story{Labels: []string{words}})
	}
}

func (s *specimen) fill(w marked) {
	placeholder := strings.TrimRight(w.text, ",")
	choices := strings.Split(fillers[strings.Replace(placeholder, "AUTHORS", "AUTHOR", 1)], "|")
	name, role := choices[s.random.IntN(len(choices))], Naming
	switch words := strings.Fields(name); placeholder {
	case "TITLE":
		role = titling
		if s.odds(0.9) {
			s.shelve(story.Story{Title: name})
		}
		if part := 1 + s.random.IntN(2); s.odds(0.3) && len(words) > 2 && !terms.IsStopWord(strings.ToLower(words[part-1])) {
			name = strings.Join(words[:part], " ")
		} else if s.odds(0.2) {
			name = map[bool]string{true: "the "}[s.odds(0.5)] + words[len(words)-1]
		} else if s.odds(0.25) {
			name = strings.TrimPrefix(name, "The ")
		}
		if s.odds(0.08) {
			name = "“" + name + "”"
		}
	case "AUTHOR", "AUTHORS":
		role = authoring
		if s.odds(0.85) {
			s.shelve(story.Story{Author: name})
		}
		if s.odds(0.65) {
			name = words[len(words)-1]
		}
		name += strings.Replace(strings.TrimPrefix(placeholder, "AUTHOR"), "S", "'s", 1)
	case "LABEL":
		s.shelve(story.Story{Labels: []string{name}})
	case "NUMBER":
		role = Asking
	}
	if !s.proper {
		name = strings.ToLower(name)
	}
	if slices.Contains([]Role{Subject, Denying, Aside}, w.role) {
		role = w.role
	}
	s.write(name+strings.TrimPrefix(w.text, placeholder), role)
}
