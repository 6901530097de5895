package query

import (
	"regexp"
	"slices"
	"strings"

	"storyshelf/backend/ask/concordance"
	"storyshelf/backend/internal/terms"
)

const auxiliary = `(did|does|do|is|was|are|were|has|had|have|will|would|can|could)`

var (
	asks   = regexp.MustCompile(`(?i)^(who|whom|whose|what|where|when|why|how|which|` + auxiliary + `)\b`)
	ofDeed = regexp.MustCompile(`^(?:Why|How|When|Where) (?:did|does) x (\pL+ .+)\?$`)
	orders = regexp.MustCompile(`(?i)^(please )?(describe|explain|compare|tell|name|list|give)\b`)
	// capitalised matches a run of such words, with the full stop of a "Dr."
	capitalised = regexp.MustCompile(`\p{Lu}\pL*(?:(?:\.? |-)\p{Lu}\pL*)*`)
)

const someone = `(x|the \w+)`

// These match a question's plain words, with its first name as "x".
var (
	ofFate = regexp.MustCompile(`^(what (happens|happened|becomes|became) (to|of|with) ` + someone + `|(how|where) (does|did|do) ` + someone + ` (end|turn out)( up)?|` +
		`(how )?` + auxiliary + ` ` + someone + ` (really |actually |ever )?(die|survive|live|make it( out)?( alive)?|(still )?alive|dead|(get )?killed))( (in|at|by) the (very )?end( of the \w+)?| eventually)?$`)
	ofCulprit = regexp.MustCompile(`^who ((is|was|turns out to be) the (real )?(murderer|killer|culprit)|did it)$`)
	ofDeath   = regexp.MustCompile(`\b(die|dead|killed)\b`)
	ofEnd     = regexp.MustCompile(`\b((in|at|by) the end|ends? up|ending|finally|eventually|ultimately|turns? out|really|actually|murderer|killer|culprit)\b`)
	yesOrNo   = regexp.MustCompile(`^` + auxiliary + `(n t)? `)
	request   = regexp.MustCompile(`^(can|could|would|will|do) you\b`)
	ofReason  = regexp.MustCompile(`\b(why|how come|for what (reason|purpose))\b`)
	ofLooks   = regexp.MustCompile(`^((please|can you|could you) )*(describe|explain|compare|tell (me|us) (more )?about)\b|\bwhat ((is|was|are|were) .+|.+ look) like$`)
	ofDetail  = regexp.MustCompile(`\b(names?|named|called|surname|colou?r|how (old|many|much|long|tall|far|big|often)|what (year|day|date|time|age|kind|sort|breed|type)|^which|born)\b`)
)

func (p *Part) classify() {
	text := p.Text
	if len(p.Names) > 0 {
		p.Subject, text = p.Names[0], strings.Replace(text, p.Names[0], "x", 1)
	}
	plain := strings.Replace(strings.Join(terms.Words(text), " "), "the x", "x", 1)
	p.OfFate, p.OfEnd, p.OfDetail = ofFate.MatchString(plain), ofEnd.MatchString(plain), ofDetail.MatchString(plain)
	p.OfCulprit = ofCulprit.MatchString(plain)
	p.OfDeath = p.OfFate && ofDeath.MatchString(plain)
	if deed := ofDeed.FindStringSubmatch(text); deed != nil {
		p.Deed = deed[1]
	}
	if _, noun, unnamed := strings.Cut(plain, " the "); p.OfFate && p.Subject == "" && unnamed {
		p.Subject = "the " + strings.Fields(noun)[0]
	}
	switch {
	case yesOrNo.MatchString(plain) && !request.MatchString(plain) && !strings.Contains(plain, " or "):
		p.Kind = YesOrNo
	case p.OfFate:
		p.Kind = Fate
	case ofReason.MatchString(plain):
		p.Kind = Reason
	case ofLooks.MatchString(plain):
		p.Kind = Picture
	default:
		p.Kind = Fact
	}
}

// namesIn returns the names in a mended question. Its first word has a capital whatever it is.
func namesIn(text string, books concordance.Books) (names []string) {
	if first, rest, _ := strings.Cut(text, " "); books.Name(terms.Unaccented(first)) == "" || asks.MatchString(first) {
		text = rest
	}
	return slices.DeleteFunc(capitalised.FindAllString(text, -1), func(name string) bool { return name == "I" })
}

// askedWho returns the name in a question that asks who somebody is and nothing more, however it is worded.
func askedWho(text string, books concordance.Books) string {
	var from, to int
	asked := false
	for span := range terms.Spans(text) {
		word := terms.Unaccented(text[span.Start:span.End])
		switch {
		case word == "who" || word == "which":
			asked = true
		case slices.Contains(strings.Fields(whoPadding), word):
		case to > 0 && span.Start > to+len(". "), capitalised.FindStringIndex(text[span.Start:span.End]) == nil && !goesByName(word, books):
			return ""
		case to == 0:
			from, to = span.Start, span.End
		default:
			to = span.End
		}
	}
	if !asked || to == 0 {
		return ""
	}
	if strings.HasSuffix(text[:from], "the ") {
		from -= len("the ")
	}
	return text[from:to]
}

// goesByName holds for "narrator" too, once the story has said who that is.
func goesByName(word string, books concordance.Books) bool {
	return books.OnlyCapitalises(word) || word == "narrator" && books.HavePerson(word)
}

const whoPadding = "is was are were the this that he she they one or what again exactly anyway please supposed to be guy character person remind me tell"
