package structure

import (
	"cmp"
	"maps"
	"slices"

	"storyshelf/backend/internal/terms"
)

// member is a block that may be one of a series of headings.
type member struct {
	label
	at int
	// words counts the prose before it.
	words int
}

// series is some headings that count up, in order.
type series struct {
	members []member
	score   float64
}

// numberedSeries returns the best series for each word and kind of numeral, the best of all first.
func numberedSeries(blocks []Block) (found []series) {
	type family struct {
		word string
		numerals
	}
	families, words := map[family][]member{}, 0
	for i, b := range blocks {
		l, isLabel := labelOf(b.Text)
		if !isLabel {
			words += terms.Count(b.Text)
			continue
		}
		key := family{word: l.word}
		if l.isChapter() {
			key.word = "chapter"
		} else if l.word == "" {
			key.numerals = l.numerals
		}
		families[key] = append(families[key], member{l, i, words})
	}
	for members := range maps.Values(families) {
		if s := bestChain(withoutLists(members)).withoutContents(blocks); s.divides(blocks, words) {
			found = append(found, s)
		}
	}
	slices.SortFunc(found, func(a, b series) int {
		return cmp.Or(cmp.Compare(b.rank(), a.rank()), cmp.Compare(b.score, a.score), a.members[0].at-b.members[0].at)
	})
	return found
}

// rank puts chapters before their scenes, which are more, and those before parts.
func (s series) rank() int {
	switch first := s.members[0]; {
	case first.isChapter() && len(s.members) > 1:
		return 1
	case first.isPart():
		return -1
	}
	return 0
}

// isScenesOf reports whether a series begins again under each heading of another, at less than a chapter's distance.
func (s series) isScenesOf(other series) bool {
	const longestScenes = 1000 // words, on average
	first, last := s.members[0], s.members[len(s.members)-1]
	return s.rank() == 0 && other.rank() == 0 && last.words-first.words < longestScenes*(len(s.members)-1) && other.gathers(s)
}

// gathers reports whether each heading of a series stands directly above one of another.
func (s series) gathers(inner series) bool {
	return !slices.ContainsFunc(s.members, func(outer member) bool {
		_, opens := slices.BinarySearchFunc(inner.members, outer.at+1, func(m member, at int) int { return m.at - at })
		return !opens
	})
}

// withoutLists drops the lines that count up with nothing between them.
func withoutLists(candidates []member) (kept []member) {
	listed := func(i int) bool {
		return i > 0 && i < len(candidates) && candidates[i].at == candidates[i-1].at+1 && candidates[i].number == candidates[i-1].number+1
	}
	for i, c := range candidates {
		if c.isChapter() || !listed(i) && !listed(i+1) {
			kept = append(kept, c)
		}
	}
	return kept
}

// bestChain returns the candidates whose links add up to the most.
func bestChain(candidates []member) (best series) {
	// reach bounds the candidates that a link may pass over, which keeps the time linear.
	const reach = 64
	scores, previous, last := make([]float64, len(candidates)), make([]int, len(candidates)), -1
	for i, c := range candidates {
		scores[i], previous[i] = c.opening(), -1
		for before := max(0, i-reach); before < i; before++ {
			if score := scores[before] + c.link(candidates[before]); scores[before] > 0 && score > scores[i] {
				scores[i], previous[i] = score, before
			}
		}
		if scores[i] > best.score {
			best.score, last = scores[i], i
		}
	}
	for ; last >= 0; last = previous[last] {
		best.members = append(best.members, candidates[last])
	}
	slices.Reverse(best.members)
	return best
}

// opening is what a heading is worth as the first. Only an excerpt that says "Chapter" begins past two.
func (m member) opening() (worth float64) {
	if m.number <= 1 {
		worth += 2.5 // more than any link, so that nothing is put before it for the link's sake
	}
	// The first often goes without its number, but so does a first page.
	if m.isChapter() || m.number == 2 && m.numerals == roman {
		worth += 0.5
	}
	if m.spoken {
		worth /= 2
	}
	return worth
}

// link is what a heading is worth after another. It is negative unless the two count up or look alike.
func (m member) link(before member) float64 {
	const (
		shortestScene = 10 // words; the items of a list have fewer between them
		unlikeness    = 0.3
		impossible    = -1e9
	)
	worth, between := 0.5, m.words-before.words
	if m.isChapter() {
		worth++
	} else if between < shortestScene {
		return impossible
	}
	step := m.number - before.number
	switch {
	case step == 1, m.number == lastNumber:
		worth++
	case m.number == 1 && before.number > 1: // in the next part
		worth += 0.5
	case step == 0 && m.number > 1: // a misprint
		worth -= unlikeness
	case step <= 0 || step > 3: // too far for a heading to have been lost
		worth -= 1.25
	}
	for _, differs := range []bool{m.numerals != before.numerals, m.mark != before.mark, m.titled != before.titled, m.capitals != before.capitals} {
		if differs {
			worth -= unlikeness
		}
	}
	for _, isProse := range []bool{m.spoken && !before.spoken, m.spoken && step != 1} {
		if isProse {
			worth -= 4 * unlikeness
		}
	}
	if m.isChapter() && !m.stopped { // It can hardly be prose, whatever its number.
		worth = max(worth, 0) + unlikeness
	}
	return worth
}

// withoutContents drops an opening count that has no story under it, as a list of the chapters has not.
func (s series) withoutContents(blocks []Block) series {
	told, cut := 0, 0
	for i := 1; i < len(s.members); i++ {
		if slices.ContainsFunc(blocks[s.members[i-1].at+1:s.members[i].at], Block.IsStory) {
			told++
		}
		if s.members[i].number == 1 && i > 1 && told <= 1 && slices.ContainsFunc(blocks[s.members[i].at:min(len(blocks), s.members[i].at+contactBlocks)], Block.IsStory) {
			cut = i
		}
	}
	s.members = s.members[cut:]
	return s
}

// divides reports whether a series is a book's headings, and not its pages, a list or a line of its prose.
func (s series) divides(blocks []Block, words int) bool {
	if len(s.members) == 0 {
		return false
	}
	first := s.members[0]
	counting, interrupting := 0, 0
	for i, m := range s.members {
		if i > 0 && m.number == s.members[i-1].number+1 {
			counting++
		}
		if m.at+1 < len(blocks) && StartsLower(blocks[m.at+1].Text) && !MayBeHeading(blocks[m.at+1].Text) {
			interrupting++
		}
	}
	if first.isChapter() {
		return counting > 0 || !first.spoken && (first.number <= 2 || len(s.members) > 1 && !first.stopped) || !slices.ContainsFunc(blocks[:first.at], Block.IsStory)
	}
	return 3*counting >= len(s.members) && 4*interrupting < len(s.members) && s.spans(blocks, words)
}

// spans reports whether a series runs through the whole text. A few headings can fall so by chance, and so must do it closely.
func (s series) spans(blocks []Block, words int) bool {
	const (
		few, uneven = 4, 8
		// Each step of the count vouches for one such part of the text before the first heading.
		leadParts = 24
	)
	first, last := s.members[0], s.members[len(s.members)-1]
	steps := len(s.members) - 1
	if len(s.members) > few {
		return 2*first.words <= words
	}
	opensEarly := !slices.ContainsFunc(blocks[:first.at], Block.IsStory) || leadParts*first.words <= steps*words || first.number > 1 && 2*first.words <= words ||
		slices.ContainsFunc(blocks[:first.at], func(b Block) bool { return matterOf(b.Text)&frontMatter != 0 || framing.MatchString(b.Text) })
	return opensEarly && (words-last.words)*steps <= uneven*max(last.words-first.words, shortestPrologue/2)
}
