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
	// aside matches a subject, and what is said of it between commas.
	aside = regexp.MustCompile(`^((?:The|An?)(?: \pL+){1,2}|` + name + `), (?:an?|the|who|whose|\p{Ll}+ing|` + name + `['’]s) [^,]+,( \p{Ll})`)
	// nextClause matches a joining word, and captures what follows it. A last comma in a list has a short item before it.
	nextClause = regexp.MustCompile(`,? and that (\pL)| and (he |she |they )|(?:, and|, but|, while|;) (\p{Lu}|the |he |she |they |it )`)
	listItem   = regexp.MustCompile(`, (?:\S+ ){0,2}\S+$`)
	// comment matches the start of a clause that hangs on the main one. That is where a small model begins to guess.
	comment = regexp.MustCompile(`, (?:which|where|as|with) |, (?:possibly|likely) (?:\S+ )?(?:an?|the|because|by|for|from|in|to) |, \p{Ll}+ing (?:(?:an?|the|his|her|their|them|him|to|that|in|for|with) |\p{Lu})|, who [^,]*$|,? (?:due to|despite) `)
	// setting matches words before the main clause, which would say nothing if it were cut off.
	setting = regexp.MustCompile(`^(?:In|On|At|After|Before|During|When|While|As|The next) [^,]*, `)
	subject = regexp.MustCompile(`^(The narrator|` + name + `) (\p{Ll}+)`)
	pronoun = regexp.MustCompile(`^(?:He|She) `)
	// unanchored matches a sentence that means nothing away from its neighbours, that the model speaks as the narrator,
	// or that is about the text.
	unanchored = regexp.MustCompile(`^(?:He|She|It|They|His|Her|Their|Its|This|That|These|There|The passage)\b|\b(?:I|me|my|[Ww]e|our|us|speaker|characters|reader|this passage|mentioned in the passage)\b`)
	// hero is what a model calls whoever says "I". In a section where nobody does, the check refuses "the narrator".
	hero = regexp.MustCompile(`protagonist|main character\b`)
	// padding comes of the model's meeting the story, and everybody in it, afresh in each section.
	padding = regexp.MustCompile(`\b[Aa] (?:wo)?man named (\p{Lu})|^In th(?:e|is) (?:story|passage), `)
)

// statements cuts a reply into sentences that say one thing each, and can be read apart. The checker
// passes a long sentence for being mostly true. The cuts and who "he" is are guesses, which it tests too.
func statements(written string) (found []string) {
	who, written := "", hero.ReplaceAllString(written, "narrator")
	for _, span := range split.Sentences(written) {
		sentence := padding.ReplaceAllString(terms.Capitalised(terms.OneLine(span.Of(written))), "$1")
		for _, clause := range clauses(aside.ReplaceAllString(terms.Capitalised(sentence), "$1$2")) {
			main := len(setting.FindString(clause))
			if at := comment.FindStringIndex(clause[main:]); at != nil {
				clause = clause[:main+at[0]] + "."
			}
			if clause = terms.Capitalised(clause); who != "" {
				clause = pronoun.ReplaceAllLiteralString(clause, who+" ")
			}
			who = subjectOf(clause)
			if strings.HasSuffix(clause, ".") && (who != "" || terms.Count(clause) >= fewestWords) && !unanchored.MatchString(clause) {
				found = append(found, clause)
			}
		}
	}
	return found
}

// clauses gives each but the last a stop. It leaves a list whole.
func clauses(sentence string) []string {
	at := nextClause.FindStringSubmatchIndex(sentence)
	if at == nil || at[6] >= 0 && listItem.MatchString(sentence[:at[0]]) {
		return []string{sentence}
	}
	return append([]string{sentence[:at[0]] + "."}, clauses(sentence[max(at[2], at[4], at[6]):])...)
}

// subjectOf returns the one person whose name begins a clause, if any.
func subjectOf(clause string) string {
	found := subject.FindStringSubmatch(clause)
	if found == nil || found[2] == "and" || terms.IsGrammar(strings.ToLower(found[1])) {
		return ""
	}
	return found[1]
}
