package cast

import (
	"slices"
	"strings"
)

// Common given names, for those whom no pronoun follows. A slash parts a name from its short forms.
const (
	mensNames = `abraham/abe adam alan albert/bert/bertie alexander/alec/alex/sandy alfred/alf/alfie/fred andrew/andy anthony/tony archibald/archie arthur
		benjamin/ben/benny bernard carl charles/charlie/charley christopher/kit daniel/dan/danny david/dave/davy dominic donald/don douglas
		edgar edmund/ned edward/ed/eddie/ned/ted/teddy edwin ernest/ernie eugene francis/frank frederick/fred/freddy/freddie geoffrey george gerald gilbert gregory
		harold/harry henry/harry/hal herbert/bert horace hugh isaac/ike ivan jacob/jake james/jim/jimmy/jamie jeremiah/jerry john/jack/johnny jonathan joseph/joe/joey
		joshua/josh karl lawrence/larry leonard lewis louis luke mark martin matthew/matt michael/mike/mick nathaniel/nat nicholas/nick oliver patrick/paddy paul
		peter/pete philip/phil ralph reginald/reggie richard/dick/dicky/rick robert/bob/bobby/rob/robin roger ronald/ron samuel/sam/sammy simon stephen/steve
		theodore/ted/teddy thomas/tom/tommy timothy/tim victor walter/walt william/bill/billy/will/willie`
	womensNames = `abigail/abby ada agatha agnes alice amelia amy ann/annie/nan/nancy anna anne/annie/nan/nancy barbara/babs beatrice caroline/carrie
		catherine/cathy/kate/kitty/katie charlotte/lottie clara deborah/debbie diana dorothy/dolly/dot edith eleanor/nell/nellie/nora
		elizabeth/eliza/liz/lizzie/lizzy/beth/betty/betsy/bess/bessie ellen/nell/nellie emily emma esther ethel eva florence/flo frances/fanny gertrude grace hannah
		harriet/hattie helen/nell isabel isabella/bella jane/jenny janet jennifer/jenny joan josephine/jo judith/judy julia katherine/kate/kitty/katie
		laura louisa louise lucy lydia mabel margaret/peggy/meg/maggie/madge maria marie martha/patty mary/molly/polly matilda/tilly mildred/milly
		nancy olivia rachel rebecca/becky rose ruth sarah/sally sophia/sophie susan/sue/susie victoria/vicky virginia`
)

// learnGivenNames gives the common names their sex and their short forms.
func (t *text) learnGivenNames() {
	for c, names := range map[class]string{mansName: mensNames, womansName: womensNames} {
		for family := range strings.FieldsSeq(names) {
			var long *word
			for name := range strings.SplitSeq(family, "/") {
				if t.words[name] == nil {
					t.words[name] = &word{lower: name}
				}
				w := t.words[name]
				if w.class |= c; long == nil {
					long = w
				} else {
					w.shortFor = append(w.shortFor, long)
				}
			}
		}
	}
}

// isLike reports whether two given names may be one: "Peggy", "Meg" and "Margaret".
func (w *word) isLike(other *word) bool {
	return w == other || w.isShortFor(other) || other.isShortFor(w) || slices.ContainsFunc(w.shortFor, other.isShortFor)
}

// isShortFor holds for the known short forms, and for those made by rule, as "Monty" is of "Montgomery".
func (w *word) isShortFor(long *word) bool {
	if slices.Contains(w.shortFor, long) {
		return true
	}
	const shortestStem = 3
	stem := strings.TrimSuffix(strings.TrimSuffix(w.lower, "ie"), "y")
	return len(stem) >= shortestStem && len(long.lower) > len(w.lower)+1 && strings.HasPrefix(long.lower, stem) && !w.is(mansName|womansName)
}
