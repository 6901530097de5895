package terms

import (
	"strings"
	"sync"
)

// irregularVerbs gives each verb, and then those of its forms that no rule makes.
// It leaves out forms that are often another word, as a story with "bore" in it need have no bear.
const irregularVerbs = `arise/arose/arisen awake/awoke/awoken beat/beaten become/became begin/began/begun behold/beheld bend/bent beseech/besought
	bid/bade/bidden bite/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred bring/brought build/built burn/burnt
	buy/bought catch/caught choose/chose/chosen cling/clung come/came creep/crept deal/dealt dig/dug draw/drew/drawn dream/dreamt
	drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fallen feed/fed feel/felt fight/fought flee/fled
	fling/flung forbid/forbade/forbidden foresee/foresaw/foreseen foretell/foretold forget/forgot/forgotten
	forgive/forgave/forgiven forsake/forsook/forsaken freeze/froze/frozen get/got/gotten give/gave/given go/went/gone
	grow/grew/grown hang/hung hear/heard hide/hid/hidden hold/held keep/kept kneel/knelt know/knew/known lay/laid lean/leant
	leap/leapt learn/learnt lend/lent lose/lost make/made mean/meant meet/met mistake/mistook/mistaken overcome/overcame
	overhear/overheard overtake/overtook/overtaken pay/paid prove/proven ride/rode/ridden rise/risen run/ran say/said see/seen
	seek/sought sell/sold send/sent sew/sewn shake/shook/shaken shine/shone shoot/shot show/shown shrink/shrank/shrunk
	sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain sleep/slept slide/slid sling/slung slink/slunk smell/smelt
	smite/smote/smitten sow/sown speak/spoke/spoken speed/sped spell/spelt spend/spent spill/spilt spin/spun spit/spat
	spoil/spoilt stand/stood steal/stolen sting/stung stink/stank/stunk stride/strode strike/struck/stricken string/strung
	strive/strove/striven swear/swore/sworn sweep/swept swell/swollen swim/swam/swum swing/swung take/took/taken teach/taught
	tell/told think/thought throw/threw/thrown tread/trod/trodden understand/understood undertake/undertook/undertaken
	wake/woke/woken wear/wore/worn weave/wove/woven weep/wept win/won withdraw/withdrew/withdrawn wring/wrung write/wrote/written`

// IrregularForms returns the forms of a verb that no rule makes.
func IrregularForms(verb string) []string {
	for forms := range strings.FieldsSeq(irregularVerbs) {
		if others, found := strings.CutPrefix(forms, verb+"/"); found {
			return strings.Split(others, "/")
		}
	}
	return nil
}

var verbOf = sync.OnceValue(func() map[string]string {
	verbs := map[string]string{}
	for forms := range strings.FieldsSeq(irregularVerbs) {
		verb, others, _ := strings.Cut(forms, "/")
		for form := range strings.SplitSeq(others, "/") {
			verbs[form] = verb
		}
	}
	return verbs
})

// Tenseless is Content in which "hid" and "hides" are one term too.
func Tenseless(text string) Set {
	words := ContentWords(text)
	for i, word := range words {
		if verb, irregular := verbOf()[word]; irregular {
			words[i] = verb
		}
	}
	return NewSet(stemAll(words))
}
