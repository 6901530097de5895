package understand

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

var (
	pronouns    = setOf("he she they him her them his hers their hes shes theyre")
	determiners = setOf("the a an")
	// joiners start a second clause, whose pronouns have their people in the first.
	joiners = setOf("when after before because while if that and as until since once so but")

	goesOn  = cueOf(`^((ok|thanks|oh|so|hmm|wait) )*(and|but|then|also|(what|how) about)`, `(next|afterwards?|then|else|instead|later|too|(after|before) (that|this))$`, `who else|what else|where else`)
	pointer = cueOf(`(it|that|this|there|those|these|one|ones)( (all|exactly|for|from|to|with|happen|mean|work|true|go|again))?$`,
		`^(why|how|when|where|what|who) (is|was|did|does|were) (it|that|this)`, `^(did|does|was|is) (it|that|this)`, `^(for|since|until|with|to|from) (how long|when|whom?|what|where)( \w+)?$`, `(that|those) (one|ones|man|woman|place|day|night|time|person)`)
	// everyStoryHas one of these, so it is the earlier story's that is meant.
	everyStoryHas = cueOf(`the (narrator|protagonist|hero|heroine|villain|main character|setting)s?($| [a-z]{3,}| do| go)`, `this (story|tale)`, `the (story|tale)( set)?$`)
	whatAbout     = cueOf(`^((what|how) about|and) (?P<other>(the |his |her )?[^ ]+( [^ ]+)?)$`)
)

// leansOnEarlier reports whether a question cannot be answered without the one before it.
func (r *reading) leansOnEarlier() bool {
	whole := r.views[0].words()
	return goesOn.matches(r.shape().text) || r.loosePronoun() >= 0 || r.has(everyStoryHas) && !r.narrows() || r.has(pointer) && !r.hasSecondClause() ||
		r.all(whole, saysLittle)
}

// saysLittle holds for every word of "Why?" and "How come?".
func saysLittle(w word) bool { return everyday[w.meant] || w.meant == "come" }

var (
	writings   = setOf("letter note message warning poem song diary inscription telegram")
	whoWroteIt = cueOf(`^who (wrote|penned) (it|that)$`)
)

// asksOfEarlierWriting tells the writer of a letter in the story from the story's author.
func (r *reading) asksOfEarlierWriting() bool {
	return r.earlier != nil && r.has(whoWroteIt) && r.earlier.turn.Answer.Route == story.RoutePassages &&
		slices.ContainsFunc(foldedWords(r.earlier.turn.Question.Text+" "+r.earlier.said), func(word string) bool { return writings[word] })
}

// loosePronoun returns the index of a pronoun whose person the question does not name, or -1.
func (r *reading) loosePronoun() int {
	people := 0
	for i := r.views[0].words().from; i < len(r.words); i++ {
		w := r.at(i)
		// In "What did the king give her?", she is not the king.
		isObject := w.plain == "him" || w.plain == "them" || w.plain == "her" && (r.at(i+1).pause != noPause || small[r.at(i+1).plain])
		switch {
		case !r.isFree(run{i, i + 1}):
		case pronouns[w.plain] && (people == 0 || isObject && people == 1 && !r.hasSecondClause()):
			return i
		case determiners[w.plain], w.capital && w.pause == noPause && !determiners[r.before(i)] && !r.at(i-1).capital, r.isBareName(i):
			people++
		}
	}
	return -1
}

// isBareName finds the subject of "why did karen sell her shoes", which has no capital.
func (s *sentence) isBareName(i int) bool {
	return auxiliaries[s.before(i)] && !s.at(i).capital && !everyday[s.at(i).meant] && !pronouns[s.at(i).plain] && !strings.HasSuffix(s.at(i).plain, "ing")
}

func (s *sentence) hasSecondClause() bool {
	const shortestClause = 3 // words
	for i := s.shape().withoutOpener().words().from + shortestClause; i+2 < len(s.words); i++ {
		if joiners[s.at(i).plain] {
			return true
		}
	}
	return false
}

// standAlone words a follow-up so that it needs nothing from the turn before.
func (r *reading) standAlone(ctx context.Context) (string, error) {
	last, err := r.reread(ctx)
	if err != nil {
		return "", err
	}
	question, _, _ := strings.Cut(last.Text, " (")
	before := &sentence{typed: question, words: wordsOf(question)}
	edits := r.removals()
	if other, subject := r.otherSubject(), before.subject(); other != "" && subject.len() > 0 {
		return before.rewrite([]edit{{subject, other}}), nil
	}
	needsTopic := r.has(pointer) || r.has(afterThat)
	if at := r.loosePronoun(); at >= 0 {
		if person := personFor(r.at(at).plain, before, r.earlier.said); person != "" && !r.couldBeIt(person, before) {
			edits = append(edits, edit{run{at, at + 1}, inflected(person, r.at(at).plain, r.at(at+1))})
			if !needsTopic {
				return r.rewrite(edits), nil
			}
		}
	} else if !needsTopic && !r.all(run{0, len(r.words)}, saysLittle) {
		return r.rewrite(edits), nil
	}
	return withTopic(r.rewrite(edits), last.Text+" "+shortAnswer(r.earlier.said)), nil
}

// otherSubject returns the "Casimir" of "What about Casimir?", or else nothing.
func (r *reading) otherSubject() string {
	other := r.shape().find(whatAbout)["other"].words()
	if asksNext(r.at(other.from)) || everyday[r.at(len(r.words)-1).meant] {
		return ""
	}
	return r.quote(other)
}

// couldBeIt reports whether an earlier subject may be the thing in "Who gave it to him?", and not the person.
func (r *reading) couldBeIt(subject string, before *sentence) bool {
	words := foldedWords(subject)
	last := words[len(words)-1]
	return subject == before.quote(before.subject()) && articles[words[0]] && !men[last] && !women[last] && r.has(itCue)
}

var (
	itCue     = cueOf(`it`)
	afterThat = cueOf(`next|afterwards?|then|else|instead|it|(what|how) about`)
)

// withTopic adds the telling words of an earlier question, but not the question, which the model would answer again.
func withTopic(question, earlier string) string {
	const most = 8
	has := setOf(foldedWords(question)...)
	var topic []string
	for _, w := range wordsOf(earlier) {
		if !everyday[w.meant] && !auxiliaries[w.plain] && !has[w.plain] && len(topic) < most {
			topic, has[w.plain] = append(topic, w.Of(earlier)), true
		}
	}
	if len(topic) == 0 {
		return question
	}
	body := strings.TrimRight(question, "?.! ")
	return body + " (" + strings.Join(topic, " ") + ")" + question[len(body):]
}

// readFollowUp keeps the earlier story and person for a question that leans on them.
func (r *reading) readFollowUp(ctx context.Context, intent *Intent) (err error) {
	if r.earlier == nil {
		return nil
	}
	namesAnother := len(r.marked(titleToken)) > 0 && !slices.Equal(intent.Scope.Stories, idsOf(r.earlier.stories))
	if namesAnother || !r.leansOnEarlier() {
		return nil
	}
	r.follow(intent)
	intent.Text, err = r.standAlone(ctx)
	return err
}

// followMentions finds who "every mention of her" is about.
func (r *reading) followMentions(ctx context.Context, intent *Intent) error {
	pronoun := fold(intent.Text)
	if r.earlier == nil || !pronouns[pronoun] {
		return nil
	}
	last, err := r.reread(ctx)
	if person := personFor(pronoun, &sentence{typed: last.Text, words: wordsOf(last.Text)}, r.earlier.said); person != "" {
		intent.Text = person
	}
	r.follow(intent)
	return err
}
