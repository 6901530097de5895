package genre

import (
	"strings"

	"storyshelf/backend/internal/terms"
)

// The commonest small words of English, and of the other languages that use its
// alphabet. A word that both have, such as "was" or "die", is in neither list.
var (
	englishWords = terms.NewSet(strings.Fields(`the and that it you with his she they have this but from what were there their when
		who to of her he my for on at by are had not one into out up can must him its our would been how about than then them or if your`))
	foreignWords = terms.NewSet(strings.Fields(`le la les des du et est une un il elle qui que dans pas pour sur au ne je se sa de en y
		el los las del por con una su lo mi yo si pero para es der das und ist nicht ein eine er sie zu mit dem auf ich sich het een niet
		ze hij zijn op te dat ik voor di che della nel gli os um uma ao ela ele com da na och att det som inte han hon og ikke af av jeg
		jag nie ja ei oli`))
)

// isEnglish asks for little, as a terse blurb may have hardly any small words.
func isEnglish(text string) bool {
	const (
		// English prose is a third such words.
		minShare = 0.05
		// Most words must be without accents, digits or another script.
		minPlainShare = 0.7
		// Up to this many words may have none of them.
		terseWords = 30
	)
	var words, plain, ours, theirs float64
	for _, word := range terms.Words(text) {
		words++
		if strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
			plain++
		}
		if englishWords[word] {
			ours++
		} else if foreignWords[word] {
			theirs++
		}
	}
	return plain > minPlainShare*words && ours >= theirs && (words <= terseWords || ours >= minShare*words)
}
