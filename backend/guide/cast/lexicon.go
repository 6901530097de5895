package cast

import "strings"

// class is a set of the word lists that a word is in.
type class uint32

const (
	function class = 1 << iota
	determiner
	indefinite
	maleTitle
	femaleTitle
	neutralTitle
	wifeTitle
	maidenTitle
	churchTitle
	nobleTitle
	crownTitle
	mansName
	womansName
	abbreviated
	particle
	speechVerb
	personVerb
	otherVerb
	auxiliary
	being
	calling
	anybody
	nobody
	placeNoun
	settlement
	placePreposition
	contrast
	adjective
	malePronoun
	femalePronoun

	title = maleTitle | femaleTitle | neutralTitle
	verb  = speechVerb | personVerb | otherVerb
	// notNoun ends a noun phrase.
	notNoun = function | determiner | verb
)

// lexicon returns the classes of the English words that the rules know.
func lexicon() map[string]class {
	classes := map[string]class{}
	for c, words := range map[class]string{
		function: functionWords, speechVerb: speechVerbs, personVerb: personVerbs, otherVerb: otherVerbs,
		being: beings, calling: callings, nobody: nobodies, placeNoun: placeNouns,

		determiner: "the a an his her their my your our its thy this",
		indefinite: "a an",
		auxiliary:  "have do will would shall should can might must may",
		maleTitle: `mr mister sir lord master massa monsieur herr signor senor don king prince duke count baron earl emperor tsar czar sultan
			uncle father brother grandfather grandpa squire friar abbot`,
		femaleTitle: `mrs ms miss lady dame madam madame mademoiselle mme mlle frau signora senora mistress queen princess duchess
			countess baroness empress aunt auntie mother sister grandmother granny grandma nana widow abbess`,
		neutralTitle: `dr doctor prof professor rev reverend capt captain cap'n col colonel gen general major lt lieutenant sgt sergeant admiral
			commander marshal inspector detective constable sheriff deputy judge nurse cousin st saint officer mayor bishop`,
		wifeTitle:        "mrs madame mme frau signora senora widow",
		maidenTitle:      "miss mademoiselle mlle",
		churchTitle:      "abbot abbess friar bishop rev reverend",
		nobleTitle:       "king queen prince princess duke duchess count countess baron baroness earl emperor empress",
		crownTitle:       "king queen st saint",
		abbreviated:      "mr mrs ms dr prof rev capt col gen lt sgt st mme mlle",
		settlement:       "town city village province kingdom island isle",
		particle:         "de du la le van von der da di bin ibn",
		placePreposition: "in into at near through across from throughout towards toward reached",
		malePronoun:      "he his himself",
		femalePronoun:    "she her herself",
		// With "a", these are anyone at all.
		anybody: "man woman boy girl child lady gentleman fellow friend person",
		// These tell one sister, or one bear, from another.
		contrast: `old young elder eldest older oldest younger youngest first second third middle rich big great wee
			black white red grey gray brown green blue yellow golden town country`,
		adjective: "little poor dear good brave wicked beautiful pretty own wise clever kind",
	} {
		for word := range strings.FieldsSeq(words) {
			classes[word] |= c
		}
	}
	return classes
}

const functionWords = `i me mine myself you yours yourself he him himself she hers herself it itself we us ours they them themselves thou thee ye
	that these those who whom whose which what whatever whoever when whenever where wherever why how whether while whilst
	and but or nor so yet for if unless because though although as than since until till once
	of to in into on onto upon at by with within without from about above below under over after before behind beside besides between
	among against along across around round through throughout towards toward near off out up down away back beyond during like past inside outside
	not no yes never ever always often sometimes now then there here thus hence therefore however also too very quite just only even still again
	already almost soon perhaps maybe indeed rather instead together meanwhile thereupon whereupon forthwith thereafter nevertheless moreover afterwards anyway else alone aloud
	all any some each every both either neither none such much many more most few several another other others enough
	one two three four five six seven eight nine ten twelve twenty hundred thousand
	someone somebody something anyone anybody anything everyone everybody everything nobody nothing
	oh ah o alas ha eh well please nay aye hello hush okay let today tomorrow tonight yesterday to-day to-morrow to-night`

const speechVerbs = `said says asked asks answered answers replied replies cried cries exclaimed shouted shouts whispered whispers muttered murmured
	remarked inquired enquired demanded screamed roared growled sighed laughed sobbed retorted responded rejoined declared quoth
	interrupted stammered snapped grumbled begged pleaded squeaked croaked`

const personVerbs = `thought thinks knew knows saw sees heard hears felt feels told tells spoke speaks smiled smiles nodded nods shrugged wept
	wanted wants wished hoped loved liked believed wondered remembered decided agreed promised refused understood noticed listened watched
	walked walks sat sits looked looks took takes gave gives ate drank slept woke awoke wrote tried found put brought bought
	hurried jumped glanced stared frowned thanked kissed married ordered sang added continued repeated explained observed`

const otherVerbs = `is was were are has had have does did do will would shall should can could might must may be been
	came comes went goes got ran flew fell rose lay stood grew began made left kept held set became drew threw led met sent let
	shook struck caught bade swam rode drove hid lost cut come go`

const beings = `man woman boy girl child children baby lad lass maid maiden maidens youth lady gentleman stranger
	father mother son daughter brother sister brothers sisters husband wife bride bridegroom widow uncle aunt nephew niece grandmother grandfather
	grandson granddaughter stepmother step-mother stepdaughter step-daughter godmother granny grandma dad daddy papa pa mum mummy mom mamma mama ma
	king queen prince princess emperor empress sultan duke duchess count countess earl chief knight squire master mistress mikado
	miller farmer peasant fisherman hunter huntsman shepherd herdsman woodcutter tailor shoemaker cobbler smith blacksmith baker butcher cook merchant
	soldier sailor captain skipper priest parson monk abbot hermit doctor nurse servant thief robber robbers beggar gardener innkeeper landlord landlady
	student scholar teacher judge sheriff minister
	witch wizard magician sorcerer giant giantess ogre ogress dwarf troll elf fairy goblin brownie demon devil ghost dragon mermaid merman monster
	fox wolf bear lion tiger hare rabbit cat dog horse mule donkey ass goat pig boar bull cow mouse rat monkey badger hedgehog squirrel deer
	frog toad snake serpent crab turtle tortoise bird hen cock rooster duck duckling goose swan crow raven eagle owl stork crane sparrow swallow dove`

// callings say who somebody is, beside the beings, but seldom stand for a character as those do.
const callings = `friend companion colleague partner neighbour neighbor cousin heir heiress ward guardian orphan twin sweetheart lover fiance fiancee bachelor
	spinster widower grandchild stepfather stepson brother-in-law sister-in-law father-in-law mother-in-law son-in-law daughter-in-law chum rival enemy
	owner proprietor keeper housekeeper butler valet footman coachman groom governess tutor steward secretary clerk assistant apprentice lodger tenant
	lawyer solicitor attorney barrister banker broker millionaire inventor engineer architect artist painter poet writer author actor actress singer musician
	journalist editor librarian professor schoolmaster scientist naturalist physician surgeon practitioner midwife vicar rector curate clergyman
	detective inspector constable convict murderer criminal outlaw officer commander governor general colonel lieutenant sergeant pilot driver guide scout
	boss leader manager foreman agent baron baronet baroness lord nobleman warrior settler`

// nobodies speak, or are capitalised, without being characters.
const nobodies = `god heaven heavens providence christ jesus lord goodness
	monday tuesday wednesday thursday friday saturday sunday january february march july september october november december christmas easter
	voice voices latter former last first second third fourth next rest same people men folk crowd person fellow creature thing things
	letter note slip label card notice telegram report screen sign paper message word words story song book name question answer eyes face heart hand head mind
	time day night morning evening moment while year way end world sir madam chapter excellency majesty highness honor honour`

const placeNouns = `street road lane avenue square hall house manor castle palace court park farm inn hotel church abbey school college hospital
	station yard bridge gate tower mire moor hill hills mountain mountains river lake sea bay island valley wood forest town city county land
	fort port cape mount creek grange chase lodge`
