package cast

import (
	"cmp"
	"slices"
	"strings"
)

const (
	// sureReplies is how often somebody must answer to a name for it to be theirs. A reply counts double if the name is like their own.
	sureReplies = 4
	// callShare: a name that is said to somebody's face in fewer than one spoken use of this many is not a form of address.
	callShare = 6
	// narratorReplyShare: a narrator speaks so often that they answer to anything now and then, so they need a reply for each so many "I".
	narratorReplyShare = 300
)

// address is how a name is used in talk.
type address struct {
	called  *person
	calls   int             // said to somebody's face
	told    int             // outside speech
	replies map[*person]int // by who speaks just before or after the one who calls
}

// joinByReplies joins names that no spelling links, where one is called and the other answers:
// "“Come, Bunty.” “Yes,” said Harriet". That finds pet names, married names and the narrator's.
func (t *text) joinByReplies(people []*person) []*person {
	voices, bearers, joined := t.voices(people), map[*person]*person{}, map[*person]*person{}
	for _, called := range people {
		use := t.addressOf(called, voices)
		bearers[called] = cmp.Or(use.bearer(), use.shortened(people))
	}
	for _, called := range people {
		bearer := bearers[called]
		for joined[bearer] != nil {
			bearer = joined[bearer]
		}
		if bearer != nil && bearer != called {
			bearer.take(called)
			joined[called] = bearer
		}
	}
	people = slices.DeleteFunc(people, func(p *person) bool { return p.forms == nil })
	t.passOnSurnames(people)
	return people
}

// passOnSurnames gives "Miss Gray" to another of her family, if that is who answers to it.
func (t *text) passOnSurnames(people []*person) {
	voices := t.voices(people)
	for _, p := range people {
		for _, f := range slices.Clone(p.forms) {
			if !f.surname || len(p.forms) == 1 {
				continue
			}
			called := personOf(f)
			if bearer := t.addressOf(called, voices).bearer(); bearer != nil && bearer != p && bearer.bears(f.last()) {
				p.forms, p.mentions = slices.DeleteFunc(p.forms, func(own *form) bool { return own == f }), p.mentions-called.mentions
				bearer.take(called)
			}
		}
	}
}

func (t *text) addressOf(called *person, voices map[int]*person) address {
	a := address{called: called, told: len(t.told(called.phrases())), replies: map[*person]int{}}
	for _, each := range called.phrases() {
		if !t.isCall(each) {
			continue
		}
		a.calls++
		turn := t.at(each.first).paragraph
		for _, voice := range []*person{voices[turn-1], voices[turn+1]} {
			if voice != nil && voice != voices[turn] {
				a.replies[voice]++
			}
		}
	}
	for voice := range a.replies {
		if voice.sex().differs(called.sex()) {
			delete(a.replies, voice)
		} else if called.resembles(voice) {
			a.replies[voice] *= 2
		}
	}
	return a
}

// bearer returns whoever answers to a name clearly more often than anybody else, if the story lets it be theirs.
func (a address) bearer() (first *person) {
	most, next := 0, 0
	for p, replies := range a.replies {
		if replies > most {
			first, most, next = p, replies, most
		} else {
			next = max(next, replies)
		}
	}
	if most*2 <= next*3 || !a.mayBeNameOf(first) {
		return nil
	}
	return first
}

// shortened returns the one person whose name this is cut from, if it is only ever spoken, and with them about.
// That needs no replies, which go uncounted where the one who answers is "she".
func (a address) shortened(people []*person) *person {
	short := a.called.usual()
	if len(short.words) > 1 || short.title != nil || a.calls < sureReplies || a.told*callShare > a.called.mentions {
		return nil
	}
	bearers := slices.DeleteFunc(slices.Clone(people), func(p *person) bool {
		long := p.usual().words[0]
		isCut := short.last().isShortFor(long) || long.lower == short.last().lower+"ie" || long.lower == short.last().lower+"y"
		return !isCut || p.scenesWith(a.called)*2 <= len(a.called.scenes) || p.meetings(a.called).sure > 0
	})
	if len(bearers) != 1 {
		return nil
	}
	return bearers[0]
}

func (a address) mayBeNameOf(bearer *person) bool {
	replies, usual, met := a.replies[bearer], a.called.usual(), a.called.meetings(bearer)
	switch {
	case a.calls*callShare < a.called.mentions-a.told:
		return false
	case usual.last().capitalised*callShare < len(usual.phrases) && !a.called.resembles(bearer):
		return false // "Halloa, there!" has its capital only from its place.
	case bearer.isNarrator():
		// A narrator hardly ever writes their own name, and never doing so is worth half the replies.
		if a.told == 0 && a.calls >= sureReplies {
			replies *= 2
		}
		return a.told*3 <= a.calls && replies >= max(sureReplies, bearer.mentions/narratorReplyShare)
	}
	return replies >= sureReplies && a.told*2 < a.called.mentions && met.sure == 0 && (met.loose*2 <= replies || met.loose*wellKnown <= a.called.mentions)
}

// resembles reports whether two people share a word, or one's usual name could be cut from the other's: "Tilda" and "Clotilda".
func (p *person) resembles(other *person) bool {
	short := p.usual().words[0]
	return slices.ContainsFunc(other.forms, func(f *form) bool {
		return slices.ContainsFunc(f.words, func(w *word) bool {
			return p.bears(w) || short.isLike(w) || strings.Contains(w.lower, short.lower)
		})
	})
}
