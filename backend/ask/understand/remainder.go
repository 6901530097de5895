package understand

import "slices"

var (
	leadIns = setOf("in from of for by about regarding within throughout during across")
	// leadInPads may stand between a lead-in and its mark: "in the story called …", "in my horror stories".
	leadInPads = setOf(storyWords, "the my a an any all fairy short called titled entitled written each every")
	eachFrame  = cueOf(`(?P<frame>((go|run|look) through|ask) (each|every|all)( of)?( the| my| these)? {kind}({story}|{stories})( and)?( tell me| say| find)?( whether| if)?)`,
		`(?P<frame>(for|in|of|from|across) (each|every|all)( single| one)?( of)?( the| my| these| those| them)?( {kind}({story}|{stories}))?( (in|on) {mine})?)`,
		`(?P<each>(each|every|all)( single| one)?( of)?( the| my| these| those)? {kind}({story}|{stories}))`)
	tableFrame = cueOf(`^(make|build|create|give me|show me) a (table|spreadsheet|list) (of|with|showing)`, `(one row |one answer )?per {story}`, `{story} by {story}`, `one by one|one at a time`)
)

// remainder is the question without its greeting and the words that became chips.
func (r *reading) remainder() string {
	if text := r.rewrite(r.removals()); text != "" {
		return text
	}
	return r.typed
}

func (r *reading) removals() []edit {
	var edits []edit
	if start := r.shape().withoutOpener().words().from; start > 0 {
		edits = append(edits, edit{run: run{0, start}})
	}
	for _, m := range r.marks {
		if !m.inText {
			edits = append(edits, r.removalOf(m))
		}
	}
	return edits
}

// removalOf takes a mark out with the words that lead up to it. Where the
// question would not be whole without it, a plain noun takes its place.
func (r *reading) removalOf(m mark) edit {
	words := m.run
	for leadInPads[r.before(words.from)] {
		words.from--
	}
	if m.token != titleToken && m.token != chapterToken && storyNouns[r.at(words.to).meant] {
		words.to++
	}
	cue := r.before(words.from)
	isAside := cue == "" && (r.at(words.to).pause != noPause || questionWords[r.at(words.to).meant])
	followsAMark := !r.isFree(run{words.from - 1, words.from})
	switch {
	case leadIns[cue], cue == "and" && !r.isFree(run{words.from - 2, words.from - 1}):
		return edit{run: run{words.from - 1, words.to}}
	case isAside, followsAMark, m.token == chapterToken && sides[r.at(m.from).plain]:
		return edit{run: words}
	case m.token == chapterToken:
		return edit{words, "the chapter"}
	case m.token == titleToken:
		return edit{words, "the story"}
	}
	return edit{run: m.run}
}

// askedOfEach is the question as it is put to one story. Its chapter stays, as each story has its own.
func (r *reading) askedOfEach() string {
	r.unmark(chapterToken)
	var edits []edit
	whole := r.shape().withoutOpener()
	found := whole.find(eachFrame)
	if frame := found["frame"].words(); frame.len() > 2 || frame.len() > 0 && r.at(frame.to).pause != noPause {
		edits = append(edits, edit{run: frame})
	} else if each := found["each"].words(); each.len() > 0 {
		edits = append(edits, edit{each, "the story"})
	}
	for rest := whole; rest.find(tableFrame) != nil; {
		frame := rest.find(tableFrame)["all"].words()
		edits = append(edits, edit{run: frame})
		rest = shapeOf(keeping(rest.tokens, func(t token) bool { return t.from >= frame.to }))
	}
	if text := r.rewrite(slices.Concat(edits, r.removals())); len(foldedWords(text)) > 0 {
		return text
	}
	return r.typed
}
