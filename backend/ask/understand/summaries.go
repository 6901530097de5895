package understand

var (
	// plotCue asks what happens, in a story or at one end of it.
	plotCue = cueOf(
		`summar(y|ies|ise|ised|ising|isation)|synopsis|precis|recap|recapitulate|tldr|tl dr|gist|overview|rundown|run down of|storyline|story line|blurb|logline|lowdown|refresher`,
		`^(sum|summing) (\w+ ){0,3}up`, `^(retell|outline|condense|paraphrase|abridge)`, `(an|brief|short|quick|plot) (outline|retelling|abstract|digest)`,
		`in a nutshell|(cliffs?|spark) ?notes|elevator pitch|(short|quick|condensed|brief|abridged|second|minute) version|catch me up|bring me up to (speed|date)|refresh my memory|fill me in|boil {it} down`,
		`^(({whats}|{show}|explain|describe|go over|tell me about|(walk|take|talk|run) me through) )?((the|its|TITLE|{main}|whole) )*(plot( points)?|events|story arc|arc|ending|opening|beginning|story so far)`+
			`{there}( in \w+( \w+){0,2}| like .*)?$`,
		`plot (of|in) {one}`, `({main}) (plot )?(events|points|beats){there}$`,
		`^({whats}|what) {it}( (all|even|actually|really|basically|mainly|mostly))? about`, `what {it} (is|was)( all)? about`, `^what about is {it}$`,
		`^what (happens|happened|goes on|went on|occurs|takes place|is going on|has happened)( (in|during|throughout) {it})+`+`( in \w+( \w+){0,2})?$`,
		`^what (happens|has happened)( (in|at|by|towards) the (very )?(end|beginning|start))?{there}$`, `^whats (happened|going on|happening){there}$`,
		`^what (happens|happened) (CHAPTER|in the (first|second|last) (half|part))`, `^what happened (at|in) the (end|beginning|start)( of {it})?$`,
		`how (does|did|do) ({it}|things)( all)? (end|finish|conclude|begin|start|open|go|turn out|wrap up|play out)( up| off| out)?{there}$`,
		`how {it} (ends|finishes|concludes|begins|starts|opens|goes)`, `^what (does|did) {it} cover`,
		`^(tell me( more)?( about)?|explain|go over|(walk|take|talk|run) me through|remind me (of|about)) {one}( in \w+( \w+){0,2}| like im .*| to .*)?$`,
		`^(TITLE|CHAPTER|TITLE CHAPTER|CHAPTER (of|in) TITLE)( in \w+( \w+){0,2})?$`, `^{whats} (the|this) {story}( (in|of) TITLE)?$`, `^describe (CHAPTER|(the|this) {story})`, `^spoil {it}|^spoil the ending`)
	// soFarCue is matched against the whole question, as the views drop "so far" for politeness.
	soFarCue = cueOf(`what (has )?happened so far$`)
	// meaningCue asks something that only the whole text can answer.
	meaningCue = cueOf(
		`(^|(the|its|any|some|a|TITLE|storys|what|which|{main}) )(themes?|morals|motifs|takeaways?|premise|climax|turning point|denouement)`,
		`(^|(the|a|its|any|what|TITLE|storys|{main}) )moral( lesson| message)?({there}$| (of|does|is|do|can|to) )`, `moral (of|to|in|behind) {it}`,
		`({main}) (conflicts?|message|idea|ideas|lessons?|point|tension|struggle)`, `{main} problem{there}$`,
		`^(({whats}|explain|describe|is there) )?((the|its|a|deeper|storys|{main}) )*(conflict|message|lessons?|point|meaning|tone|mood|resolution|twist|plot twist){there}$`,
		`(the|its) (message|lessons?|point|meaning|tone|mood|conflict) (of|in|behind) {one}`,
		`what (lessons?|message) (is|does|do|can|should|are) ({it}|we|i|you|children|kids|readers?|the (author|reader))`,
		`what (does|is|did) ({one}|the author) (trying to )?(teach|teaching|say about|mean$|convey|say$)`, `what (does|is) it (trying to )?teach`,
		`what (can|do|should) (we|i|you|children|kids|readers) (learn|take away)`,
		`(happy|sad|tragic|good|bad|twist) ending`, `(does|did) {it} end (happily|well|badly|sadly|in tragedy)`, `^(is|was) the ending`, `^analy[sz]e {it}$`,
		`how (is|was|does) the conflict`)

	summaryObject = cueOf(`(summarise|recap|sum up|outline|retell|(summary|overview|recap|synopsis|rundown) of)( (the|his|her|their|its|what|how|why))* (?P<object>[^ A-Z]+)`)
	manners       = setOf("quickly simply concisely shortly without using under like very full real bullet plain simple points basic overall central major")
)

// readSummary leaves Text empty for a plot, however it was asked for, so that one kept summary serves.
func (r *reading) readSummary(intent *Intent) {
	intent.Part = partOf(r.views[0])
	object := r.find(summaryObject)["object"].text
	if r.has(meaningCue) || r.has(meaningHint) || object != "" && !everyday[object] && !manners[object] && !endingCue.matches(object) {
		intent.Text = r.remainder()
	}
}

var comparisonWords = setOf(`compare compared compares comparison comparing contrast vs v differ differs difference differences different similar
	similarity similarities alike unlike same common both share between two side against other ways way another read felt stack`)

// readComparison leaves Text empty if the stories, or their ends, are all that is named.
func (r *reading) readComparison(intent *Intent) {
	intent.Part = partOf(r.views[0])
	intent.Text = r.quote(r.subjectIn(run{0, len(r.words)}, func(w word) bool {
		return comparisonWords[w.meant] || small[w.meant] || storyNouns[w.meant] || w.meant == "their" || intent.Part != "" && partOf(shape{text: w.meant}) != ""
	}, true))
	if intent.Text != "" && !r.has(comparisonOrder) {
		intent.Text = r.rewrite(r.titlesSpeltOut())
	}
}

var comparisonOrder = cueOf(`^(compare|contrast)`)

func (r *reading) titlesSpeltOut() []edit {
	edits := []edit{{run: run{0, r.shape().withoutOpener().words().from}}}
	for _, title := range r.marked(titleToken) {
		edits = append(edits, edit{title.run, title.name})
	}
	return edits
}
