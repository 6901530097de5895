package literal

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
)

// irregularVerbs gives each verb, and then those of its forms that no rule makes.
const irregularVerbs = `arise/arose/arisen awake/awoke/awoken bear/bore/borne beat/beaten become/became begin/began/begun behold/beheld
	bend/bent beseech/besought bid/bade/bidden bind/bound bite/bit/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred
	bring/brought build/built burn/burnt buy/bought catch/caught choose/chose/chosen cling/clung come/came creep/crept deal/dealt
	dig/dug draw/drew/drawn dream/dreamt drink/drank/drunk drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen feed/fed
	feel/felt fight/fought find/found flee/fled fling/flung fly/flew/flown forbid/forbade/forbidden foresee/foresaw/foreseen
	foretell/foretold forget/forgot/forgotten forgive/forgave/forgiven forsake/forsook/forsaken freeze/froze/frozen get/got/gotten
	give/gave/given go/went/gone grind/ground grow/grew/grown hang/hung hear/heard hide/hid/hidden hold/held keep/kept kneel/knelt
	know/knew/known lay/laid lead/led lean/leant leap/leapt learn/learnt leave/left lend/lent lie/lay/lain light/lit lose/lost
	make/made mean/meant meet/met mistake/mistook/mistaken overcome/overcame overhear/overheard overtake/overtook/overtaken pay/paid
	prove/proven ride/rode/ridden ring/rang/rung rise/rose/risen run/ran say/said see/saw/seen seek/sought sell/sold send/sent sew/sewn
	shake/shook/shaken shine/shone shoot/shot show/shown shrink/shrank/shrunk sing/sang/sung sink/sank/sunk sit/sat slay/slew/slain
	sleep/slept slide/slid sling/slung slink/slunk smell/smelt smite/smote/smitten sow/sown speak/spoke/spoken speed/sped spell/spelt
	spend/spent spill/spilt spin/spun spit/spat spoil/spoilt spring/sprang/sprung stand/stood steal/stole/stolen stick/stuck sting/stung
	stink/stank/stunk stride/strode strike/struck/stricken string/strung strive/strove/striven swear/swore/sworn sweep/swept swell/swollen
	swim/swam/swum swing/swung take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown tread/trod/trodden
	understand/understood undertake/undertook/undertaken wake/woke/woken wear/wore/worn weave/wove/woven weep/wept win/won wind/wound
	withdraw/withdrew/withdrawn wring/wrung write/wrote/written`

// doubtful are the forms of a word that are often some other word, which spelling cannot tell.
var doubtful = terms.NewSet(strings.Fields(`leaf/leaves leave/leaves life/lives live/lives half/halves halve/halves shelf/shelves
	shelve/shelves calf/calves leaves/leaf leaves/leave lives/life lives/live
	bear/bore bear/borne bind/bound bite/bit fall/fell find/found grind/ground leave/left lie/lay lie/lain light/lit ring/rang ring/rung rise/rose
	see/saw spring/sprang spring/sprung steal/stole stick/stuck tear/tore tear/torn wind/wound fly/flew fly/flown lead/led`))

// irregularForms leaves out the doubtful ones, as a story with "bore" in it need have no bear.
func irregularForms(word string) []string {
	for verb := range strings.FieldsSeq(irregularVerbs) {
		if others, found := strings.CutPrefix(verb, word+"/"); found {
			return slices.DeleteFunc(strings.Split(others, "/"), func(form string) bool { return doubtful[word+"/"+form] })
		}
	}
	return nil
}
