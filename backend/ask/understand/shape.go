package understand

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// shape is a question as cues see it: plain words with no punctuation, and one token for each mark.
type shape struct {
	text   string
	tokens []token
}

type token struct {
	run
	text  string
	pause pause
}

func shapeOf(tokens []token) shape {
	texts := make([]string, len(tokens))
	for i, t := range tokens {
		texts[i] = t.text
	}
	return shape{strings.Join(texts, " "), tokens}
}

// cue matches whole tokens of a shape. It is compiled when first used, as most commands ask nothing.
type cue func() *regexp.Regexp

// cueOf matches any of some regular expressions, in which {name} is one of the phrases.
func cueOf(patterns ...string) cue {
	return sync.OnceValue(func() *regexp.Regexp {
		pattern := strings.Join(patterns, "|")
		for phraseName.MatchString(pattern) {
			pattern = phraseName.ReplaceAllStringFunc(pattern, func(name string) string { return "(" + phrases[name] + ")" })
		}
		// Only named groups capture, which makes matching several times faster.
		pattern = strings.ReplaceAll(strings.ReplaceAll(pattern, "(", "(?:"), "(?:?P", "(?P")
		return regexp.MustCompile(`(?:^| )(?P<all>` + pattern + `)(?: |$)`)
	})
}

var phraseName = regexp.MustCompile(`\{[a-z]+\}`)

func (c cue) matches(text string) bool { return c().MatchString(text) }

// match holds the part of a shape that each named group of a cue took; "all" is the whole.
type match map[string]shape

// find returns nil if the cue is not in the shape.
func (s shape) find(c cue) match {
	at := c().FindStringSubmatchIndex(s.text)
	if at == nil {
		return nil
	}
	found := match{}
	for i, name := range c().SubexpNames() {
		if start, end := at[2*i], at[2*i+1]; name != "" && start < end {
			found[name] = shapeOf(s.tokens[strings.Count(s.text[:start], " ") : strings.Count(s.text[:end], " ")+1])
		}
	}
	return found
}

// words returns the run that a shape stands for, which is empty for an empty shape.
func (s shape) words() run {
	if len(s.tokens) == 0 {
		return run{}
	}
	return run{s.tokens[0].from, s.tokens[len(s.tokens)-1].to}
}

var (
	opener = cueOf(`^((ok|so|and|but|now|well|(hi|hello|hey)( there)?|yo|thanks|thank you|cheers|great|cool|sorry|um|hmm|oh|wait|please|just|kindly|`+
		`also|actually|briefly|quickly|help me( to)? (understand|work out|figure out)|quick question|one more (thing|question)|(can|could|would|will) you|do you (know|remember)|`+
		`(i|id|i would) (want|need|like|love) (you )?to( know)?|i (wonder|was wondering|forgot|forget)|lets) )+(?P<rest>.+)`,
		`^(tell me|remind me|let me know) (?P<rest>(who|whos|what|whats|when|where|why|how|which) .+)`)
	closer = cueOf(`^(?P<rest>.+?)( (please|thanks|thank you|for me|again|exactly|briefly|roughly|really|anyway|overall|altogether|in total|right now|now|so far))+$`)
	// chatter is said by the reader about themselves, or about the form of the answer.
	chatter = cueOf(`i|im|ive|id|me|my|we|you|no spoilers|in (short|brief|a nutshell|\w+ (sentences?|words?|lines?|paragraphs?))`)
)

// withoutOpener drops the greetings and politeness that a question starts with.
func (s shape) withoutOpener() shape {
	if found := s.find(opener); found != nil {
		return found["rest"].withoutOpener()
	}
	return s
}

func (s shape) bare() shape {
	s = s.withoutOpener()
	if found := s.find(closer); found != nil {
		return found["rest"]
	}
	return s
}

var leadingPlace = cueOf(`^((in|for|from|about|regarding) )?(the {story} )?(?P<place>TITLE|CHAPTER( of TITLE)?) (?P<rest>.+)`)

// views returns the ways to look at a question: whole, without each aside, and with a
// leading "In TITLE," moved to the end, so that a cue has only one order to know.
func (s shape) views() []shape {
	const most = 8
	views := []shape{s.bare()}
	for i, t := range s.tokens {
		if i == 0 || t.pause == noPause || len(views) >= most {
			continue
		}
		before, after := shapeOf(s.tokens[:i]), shapeOf(s.tokens[i:])
		if t.pause == fullStop || chatter.matches(before.withoutOpener().text) {
			views = append(views, after.bare())
		}
		if t.pause == fullStop || t.pause == comma && chatter.matches(after.text) && !asksNext(word{plain: t.text, meant: t.text}) {
			views = append(views, before.bare())
		}
	}
	if found := views[0].find(leadingPlace); found != nil {
		in := token{text: "in", run: found["place"].words()}
		views = append(views, shapeOf(slices.Concat(found["rest"].bare().tokens, []token{in}, found["place"].tokens)))
	}
	return views
}
