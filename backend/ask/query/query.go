// Package query reads a question about events in the light of the stories that
// it is put to: what it means to spell, whom it names, and what sort of passage answers it.
package query

import (
	"regexp"
	"strings"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Kind is what sort of answer a question wants.
type Kind string

// The kinds of question.
const (
	Fact    Kind = "fact"
	Who     Kind = "who"  // who somebody is
	Fate    Kind = "fate" // what becomes of somebody
	Reason  Kind = "reason"
	Picture Kind = "picture" // what something is like
	YesOrNo Kind = "yes or no"
)

// Query is a question as it is put to the models.
type Query struct {
	Text string
	// Reworded is set if Text has other words than those typed, beyond their case and punctuation.
	Reworded bool
	// Foreign is set if it is not in English.
	Foreign bool
	// Parts holds the question, or each of two that were asked in one.
	Parts []Part
}

// Part is one thing that is asked.
type Part struct {
	Text string
	// Search is Text with whatever it needs to stand alone.
	Search string
	Kind   Kind
	// Names are those in Text, in order.
	Names []string
	// Subject is whom it is about, if anybody: its first name, or the one whose fate it asks.
	Subject string
	// Deed is what it takes Subject to have done, as in "sell the boat".
	Deed string
	// OfFate is set if it turns on what becomes of Subject, and OfEnd if on how things stand at the end.
	OfFate, OfEnd bool
	// OfCulprit is set if it asks who did it, on which a story misleads until its last part.
	OfCulprit bool
	// OfDeath is set if a "yes" would mean that Subject dies.
	OfDeath bool
	// OfDetail is set if it asks for a name, a number or the like, which a story gives outright or not at all.
	OfDetail bool
}

// Event is the question without its names. They are on every page of a novel, and draw a search by meaning away from what happens.
func (p Part) Event() string {
	text := p.Search
	for _, name := range p.Names {
		if p.Kind != Who {
			text = strings.Replace(strings.Replace(text, name+"'s", "the", 1), name, "someone", 1)
		}
	}
	return text
}

// Doubt is cast on a question that lays a deed to the wrong person.
type Doubt struct {
	// Question asks who did it.
	Question string
	// Named is whom the question names, and Others whom the story seems to.
	Named  story.Character
	Others []story.Character
}

var (
	padding = regexp.MustCompile(`(?i)^((so|ok|okay|wait|and|but|hey|um|please|sorry|remind me|tell me|can you|could you|do you know|i forgot|i forget|i don'?t get)[, ]+)+(wh|how|did|does|is|was|do)`)
	whoIs   = regexp.MustCompile(`^Who (?:is|was|are|were) (.+)\?$`)
	culprit = regexp.MustCompile(`(?i)^who ?(dunn?it|done it)\W*$`)
	// second matches a question that follows another. One that opens with a verb must have a subject of its own.
	second  = regexp.MustCompile(`(?:,? (?:and|&)|\?(?: and)?) +((?:(?i:who|what|where|when|why|how|which)\b|(?i:` + auxiliary + `) (?:s?he|they|it|the|\p{Lu})).*)$`)
	pronoun = regexp.MustCompile(`(?i)\b(he|she|they|him|them)\b`)
)

// Read mends a question against some books, and tells what it asks.
func Read(typed string, books concordance.Books, dictionary Dictionary) Query {
	var q Query
	if culprit.MatchString(typed) {
		if typed, q.Reworded = "Who is the culprit", true; books.Uses("murder") {
			typed = "Who is the murderer"
		}
	}
	s := speller{books, dictionary}
	text, slipped := s.mend(padding.ReplaceAllString(typed, "$3"))
	q.Reworded, q.Foreign = q.Reworded || slipped, s.isForeign(text)
	if at := second.FindStringSubmatchIndex(text); at != nil && asks.MatchString(text) && !strings.ContainsAny(text, `"“`) {
		first := readPart(text[:at[0]], books)
		next, alone := first.standingIn(text[at[2]:])
		q.Parts = []Part{first, readPart(next, books)}
		if !alone {
			q.Parts[1].Search = first.Text + " " + q.Parts[1].Text
		}
		q.Text = strings.TrimRight(text, " .?!") + "?"
		return q
	}
	q.Parts = []Part{readPart(text, books)}
	q.Text = q.Parts[0].Text
	return q
}

// standingIn names the person whom the second of two questions calls "he" or "she".
func (p Part) standingIn(next string) (text string, alone bool) {
	at := pronoun.FindStringIndex(next)
	subject := ""
	if who := whoIs.FindStringSubmatch(p.Text); who != nil {
		subject = who[1]
	} else if len(p.Names) > 0 && !strings.HasPrefix(p.Text, "Who") {
		subject = p.Names[0]
	}
	if at == nil || subject == "" {
		return next, false
	}
	return next[:at[0]] + subject + next[at[1]:], true
}

func readPart(text string, books concordance.Books) Part {
	text = terms.Capitalised(strings.TrimRight(text, " .?!"))
	if name := askedWho(text, books); name != "" {
		verb := "is"
		if strings.Contains(text+" ", " are ") {
			verb = "are"
		}
		text, name = "Who "+verb+" "+name+"?", strings.TrimPrefix(name, "the ")
		return Part{Text: text, Search: text, Kind: Who, Names: []string{name}, Subject: name}
	}
	part := Part{Text: text + ".", Names: namesIn(text, books)}
	if asks.MatchString(text) || !orders.MatchString(text) {
		part.Text = text + "?"
	}
	part.Search = part.Text
	part.classify()
	return part
}
