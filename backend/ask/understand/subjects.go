package understand

import (
	"slices"

	"storyshelf/backend/internal/terms"
)

// subjectNear looks for a subject from a cue's match onwards, and then before it.
func (r *reading) subjectNear(found match, asking terms.Set, oneClause bool) string {
	isAsking := func(w word) bool { return asking[w.meant] }
	start := found["all"].words().from
	subject := r.subjectIn(run{start, len(r.words)}, isAsking, oneClause)
	if subject.len() == 0 {
		subject = r.subjectIn(run{r.shape().withoutOpener().words().from, start}, isAsking, oneClause)
	}
	return r.quote(subject)
}

// subjectIn trims the marks and the words of asking from both ends of a run.
func (s *sentence) subjectIn(words run, isAsking func(word) bool, oneClause bool) run {
	var subject run
	for i := words.from; i < words.to; i++ {
		marked := slices.ContainsFunc(s.marks, func(m mark) bool { return m.has(i) && !m.inText })
		switch {
		case oneClause && subject.len() > 0 && (marked || s.at(i).pause != noPause):
			return subject
		case marked || isAsking(s.at(i)) && !s.standsAsNoun(i):
		case subject.len() == 0:
			if subject = (run{i, i + 1}); !storyNouns[s.at(i+1).meant] {
				subject = s.withArticle(subject)
			}
		default:
			subject.to = i + 1
		}
	}
	return subject
}

// standsAsNoun reports whether a small word is a name or a thing after all: "Will", "the will".
func (s *sentence) standsAsNoun(i int) bool {
	w := s.at(i)
	return w.capital && w.pause == noPause || auxiliaries[w.plain] && articles[s.before(i)] ||
		(w.plain == "love" || w.plain == "books") && (s.before(i) == "about" || s.before(i) == "of")
}
