package cast

const (
	// usualTitle is how often a name must come with a title for the title alone to stand for it.
	usualTitle = 3
	// titleShare keeps an heir who is "Baron" only now and then from being "the Baron".
	titleShare = 10
	// titleReach is how many words after a name "the Baron" is still its bearer, if the story has other barons.
	titleReach = 600
)

// giveTitles adds "the Baron" to whichever Baron was named last. Where that cannot be told, it is only
// marked as taken, so that it makes no character of its own. A title that is mostly in lower case may be anybody's.
func (t *text) giveTitles(named []figure, taken []bool) {
	type naming struct{ bearer, at int }
	bearerAt, usual := map[int]int{}, make([][]*word, len(named))
	holders, latest := map[*word]int{}, map[*word]naming{}
	for i, f := range named {
		counts := map[*word]int{}
		for _, p := range f.phrases {
			bearerAt[p.first] = i
			if first := t.at(p.first); p.last > p.first && first.is(title) {
				counts[first.word]++
			}
		}
		for w, count := range counts {
			if holders[w]++; count >= usualTitle && count*titleShare >= len(f.phrases) && w.capitalised >= w.plain {
				usual[i], latest[w] = append(usual[i], w), naming{i, -titleReach}
			}
		}
	}
	for i, each := range t.tokens {
		if bearer, isName := bearerAt[i]; isName {
			for _, w := range usual[bearer] {
				latest[w] = naming{bearer, i}
			}
		}
		last, isUsual := latest[each.word]
		if !isUsual || taken[i] || !t.isBareTitle(i) {
			continue
		}
		if taken[i] = true; holders[each.word] == 1 || i-last.at < titleReach {
			named[last.bearer].phrases = append(named[last.bearer].phrases, phrase{i, i})
		}
	}
}

// ranks returns those who often bear each rank or profession, such as "doctor", by their place in named.
func (t *text) ranks(named []figure) map[*word][]int {
	ranks := map[*word][]int{}
	for i, f := range named {
		counts := map[*word]int{}
		for _, p := range f.phrases {
			rank := t.at(p.first).word
			if rank.lower == "dr" {
				rank = t.words["doctor"]
			}
			if counts[rank]++; counts[rank] == usualTitle && rank.is(neutralTitle|nobleTitle) {
				ranks[rank] = append(ranks[rank], i)
			}
		}
	}
	return ranks
}
