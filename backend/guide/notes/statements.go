package notes

import (
	"regexp"
	"strings"

	"storyshelf/backend/ingest/split"
	"storyshelf/backend/internal/terms"
)

const (
	name        = `\p{Lu}[\pL.-]*(?: (?:of |of the )?\p{Lu}[\pL.-]*)*`
	fewestWords = 3
)

var (
	// aside matches a name, and what is said of its bearer between commas.
	aside = regexp.MustCompile(`(` + name + `), ((?:an?|the|` + name + `['’]s) [^,]+),( \p{Ll})`)
	// nextClause matches a joining word, and captures the subject after it.
	nextClause = regexp.MustCompile(`(?:(?:, and|, but|, while|;) (\p{Lu}|the |he |she |they ))| and (he |she |they )`)
	trailing   = regexp.MustCompile(`, (?:which|who|where|\p{Ll}+ing) [^,]*$`)
	subject    = regexp.MustCompile(`^(The narrator|` + name + `) (\p{Ll}+)`)
	pronoun    = regexp.MustCompile(`^(?:He|She) `)
	// unanchored matches a sentence that means nothing away from its neighbours, or that the model speaks as the narrator.
	unanchored = regexp.MustCompile(`^(?:He|She|It|They|His|Her|Their|Its|This|That|These|There)\b|\b(?:I|me|my|[Ww]e|our|us)\b`)
)

// statements cuts a reply into sentences that say one thing each, and can be read apart. The checker
// passes a long sentence for being mostly true. The cuts and who "he" is are guesses, which it tests too.
func statements(written string) (found []string) {
	who := ""
	for _, span := range split.Sentences(written) {
		sentence, whole := strings.CutSuffix(terms.OneLine(span.Of(written)), ".")
		if !whole {
			continue
		}
		sentence, asides := withoutAsides(sentence)
		for _, clause := range clauses(sentence) {
			clause = terms.Capitalised(trailing.ReplaceAllString(clause, ""))
			if who != "" {
				clause = pronoun.ReplaceAllLiteralString(clause, who+" ")
			}
			who, found = subjectOf(clause), appendSound(found, clause)
		}
		found = appendSound(found, asides...)
	}
	return found
}

func appendSound(found []string, clauses ...string) []string {
	for _, clause := range clauses {
		if terms.Count(clause) >= fewestWords && !unanchored.MatchString(clause) {
			found = append(found, clause+".")
		}
	}
	return found
}

// withoutAsides makes "Ann, a cook, left" into "Ann left" and "Ann was a cook".
func withoutAsides(sentence string) (rest string, asides []string) {
	for _, said := range aside.FindAllStringSubmatch(sentence, -1) {
		asides = append(asides, said[1]+" was "+said[2])
	}
	return aside.ReplaceAllString(sentence, "$1$3"), asides
}

// clauses leaves a list whole, which it tells by an earlier comma.
func clauses(sentence string) []string {
	at := nextClause.FindStringSubmatchIndex(sentence)
	if at == nil || strings.Contains(sentence[:at[0]], ",") {
		return []string{sentence}
	}
	return append([]string{sentence[:at[0]]}, clauses(sentence[max(at[2], at[4]):])...)
}

// subjectOf returns the one person whose name begins a clause, if any.
func subjectOf(clause string) string {
	found := subject.FindStringSubmatch(clause)
	if found == nil || found[2] == "and" || terms.IsGrammar(strings.ToLower(found[1])) {
		return ""
	}
	return found[1]
}
