package understand

import "storyshelf/backend/internal/terms"

var (
	greetings = setOf(`hello hi hey hiya heya howdy yo greetings morning afternoon evening goodnight thanks thank cheers ta bye goodbye later ok k cool
		great nice awesome perfect brilliant lovely excellent wow lol haha hmm hm um huh oh yes yeah yep no nope sure alright fine test testing asdf help
		helpful helped appreciate appreciated nevermind sorry sup interesting instructions usage commands`)
	pleasantries = setOf(`good there you very much so a lot many for the that thats this it is was all i me please see really got job work
		your again now storyshelf need some can could just answer anyone one friend mate well done and bunch`)
	helpCue = cueOf(
		`^(what|what else|what (kinds?|sorts?|types?) of \w+|what (things|questions)) (can|could|do|should|may|am|are) (you|i)( (able|allowed|supposed|meant) to)? (do|ask|answer|help|say|type|handle|understand|know|support)( (you|me|with|for|here|about|this|app|thing|it))*$`,
		`^(who|what) (are|made|built|created) you`, `how are you( doing| today)?$`, `^(who am i (talking|speaking|chatting) (to|with)|whats up|whats your name|never mind|got it|i see|makes sense|that makes sense|good night|see (you|ya))( \w+)?$`, `^are you (an? |there|real|working|chatgpt)\w*( \w+)?$`,
		`how (do|does|can|should) (i|you|this|it|(this|the) (app|thing|tool|chat|program)|storyshelf) (work|use|start|get started|begin using)( (you|this|it|the|app|thing|tool|chat|storyshelf))*$`,
		`^how (to use|(do|can) i (ask|add|import))`, `^(how )?can you help( me)?$`, `^what (is|does|can) (this (app|thing|tool|program)|storyshelf)( do| for)?$`, `^what is this$`,
		`your (capabilities|features|abilities|purpose)|what (you can do|i can ask|to ask|to do here)|(example|sample) questions?|examples? of (questions|what)|getting started|im (lost|confused|new here)`,
		`^(any )?(tips|examples)$`, `^(show|give) me (some |an )?examples?$`, `^where do i (start|begin)$`)

	moreWords = setOf(`more elaborate expand continue detail details detailed further deeper depth longer fuller else rest expound`)
	morePads  = setOf(smallWords, `tell say give go explain add make answer bit little lot much need want like know hear anything something information info
		ok yes and interesting thanks thats short brief great really even into version response keep dig provide be specific share write love context last previous explanation reply good enough`)
	moreCue = cueOf(`^(go on|keep going|carry on|keep talking|and|go ahead|dont stop( there)?|tell me everything|is that (all|it)|explain( that| this)?)( then)?$`,
		`(elaborate|expand|expound)( (on|upon) (that|this|it|your answer))?( a (bit|little))?( more| further)?$`, `^(tell me|say) more$`, `flesh (that|it|this) out`, `^(unpack|clarify|develop) (that|this)`, `^(keep going|go on|carry on) (this|that|thats|its|im|i)`, `^be more specific$`, `^(thats )?too (short|brief)$`)
)

// isSmallTalk reports whether a question is about this program, or about nothing.
func (r *reading) isSmallTalk() bool {
	return r.isMadeOf(greetings, pleasantries) || r.has(helpCue) || helpCue.matches(r.shape().text)
}

func (r *reading) asksForMore() bool {
	// "Who else?" and "Was there more?" have the words, but ask something new.
	return r.isMadeOf(moreWords, morePads) && !r.has(newQuestion) || moreCue.matches(r.views[0].text) || r.has(moreCue) && r.has(chatter)
}

var newQuestion = cueOf(`^(who|where|when|how|which|was|were|did)|what (else )?(did|does|was|were|had)`)

// isMadeOf reports whether a question has one of some words, and otherwise only padding.
func (s *sentence) isMadeOf(words, padding terms.Set) bool {
	whole := run{0, len(s.words)}
	return s.all(whole, func(w word) bool { return words[w.meant] || padding[w.meant] }) && !s.all(whole, func(w word) bool { return !words[w.meant] })
}
