package understand

// phrases are the pieces that cues share.
var phrases = map[string]string{
	"{story}":   `((fairy|folk|short|bedtime) )?(story|tale|fairytale|folktale|book|novel|novella|fable|text|narrative|manuscript|document|file)`,
	"{stories}": `((fairy|folk|short|bedtime) )?(stories|tales|fairytales|folktales|books|novels|novellas|fables|texts|manuscripts|documents|files|titles)`,
	"{works}":   `{story}|{stories}|ones?|works|anything|something|everything`,
	"{kind}":    `((GENRE|AUTHOR|LABEL|LENGTH)( or| and)? )*`,
	"{one}":     `((the )?{story} )?TITLE|CHAPTER( (of|in) TITLE)?|(the|this|that|my) ((whole|entire|current|selected) )?{story}|(this|that) (one|piece|chapter)|the whole thing`,
	"{it}":      `{one}|it|this|that`,
	"{there}":   `( (in|of|from|for|to|throughout|behind) {it})*( here)?`,
	"{shelf}":   `library|shelf|shelves|bookshelf|collection|catalogue|database|archive|corpus`,
	"{mine}":    `(my|the|this|our|your) (whole |entire )?{shelf}`,
	"{whats}":   `whats|what (is|was|are|were)`,
	"{whos}":    `whos|who (is|was|are|were)`,
	"{show}":    `(show|list|give|find|display|get|name|tell|print|see|view|browse|fetch|pull up|bring up|search|look)( me| us| out| for| up)?`,
	"{main}":    `main|major|central|key|principal|primary|chief|core|lead|leading|important|overall|basic|big|underlying|general`,
	"{number}":  `\d+|` + cardinals,
}

const (
	articleWords = `the a an `
	smallWords   = articleWords + `of in on at to for from by with about into through throughout across within and or but if as so than that this these
		those it its there here is are was were be been being am do does did have has had having can could would will should may might
		i im ive id me my we us our you your what whats which who whos where wheres when how any some all each every one ones them they
		other please just also only out up get gets got not no too very `
	storyWords = `story stories tale tales fairytale fairytales folktale folktales book books novel novels novella novellas fable fables
		text texts narrative manuscript manuscripts document documents file files title titles works `
	askingWords = `show list give find display name tell print see view browse fetch pull bring search look looking want need like know
		let help thanks ok hi hello hey `
)

var (
	articles    = setOf(articleWords)
	small       = setOf(smallWords)
	storyNouns  = setOf(storyWords)
	firstPerson = setOf("i im ive id ill")
	auxiliaries = setOf("is are was were do does did has have had will would can could should didnt doesnt wasnt couldnt wouldnt isnt")
	// everyday words are part of too many requests to be taken for a title, or for a subject, on their own.
	everyday = setOf(smallWords, storyWords, askingWords, `why he she him her his their more end ending endings beginning start opening middle
		chapter chapters summary summarise synopsis plot storyline events character characters cast contents author genre length words
		whole entire thing everything happens happened main key brief briefly short quick detail details moral theme themes
		first last next then now today far sentence sentences paragraph library shelf collection english spoilers again general total`)
)
