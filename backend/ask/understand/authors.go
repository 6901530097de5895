package understand

import (
	"slices"
	"strings"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

const personName = `[^ A-Z]+( [^ A-Z]+){0,4}`

var (
	// byline is surely about an author, known or not.
	byline = cueOf(`({works}|GENRE|LENGTH|TITLE|^(whats|what is|which|how many|any)|what do (i|we|you) have|what have (i|we|you) got)`+
		`( (that|which|here|there|not|arent|isnt|except|are|is|were|was|do|have|i|we|you|got|of|these|them|(in|on) {mine}))*( written| authored)? by (the author )?(?P<name>`+personName+`)`,
		`({stories}|^what) (did|has) (?P<name>`+personName+`) (write|written)$`)
	// nameFirst is about an author only if there is one of that name.
	nameFirst = cueOf(`(?P<name>[^ A-Z]+( [^ A-Z]+){0,2}?) ((longest|shortest|newest|oldest|other|GENRE) )?({story}|{stories}|works)`, `^(by|(do (i|we|you) have |got )?any) (?P<name>`+personName+`)`)
	// nameLast and nameAlone, too, are only about an author who is known.
	nameLast  = cueOf(`({stories}|GENRE) (from|does|except|excluding|besides) (?P<name>`+personName+`)`, `(longest|shortest) (?P<name>[^ A-Z]+)$`)
	nameAlone = cueOf(`^((what|how) about|and)( by)? (?P<name>` + personName + `)$`)
	// notAuthors follow "by" in other senses.
	notAuthors = setOf(`length size word words title name author authors genre genres date label labels tag category each which whom who what
		one any a an this that him her them me same number count alphabet far`)
	conjunctions = setOf("and or nor")
	nameJoints   = setOf("the brothers mr mrs sir")
)

func (r *reading) markAuthor() {
	whole := r.shape()
	if name := whole.find(byline)["name"].words(); name.len() > 0 && !notAuthors[r.at(name.from).meant] && !storyNouns[r.at(name.from).meant] {
		// The cue cannot tell where the name ends.
		for i := name.from + 1; i < name.to; i++ {
			if w := r.at(i); w.pause != noPause || small[w.plain] && len(w.plain) > 1 || !w.capital && r.at(i-1).capital {
				name.to = i
			}
		}
		for words := name; words.len() > 0; words.to-- {
			if r.markIfAuthor(words) {
				return
			}
			// A word with a capital is surely part of the name, so no shorter one is tried.
			if words.len() == 1 || r.at(words.to-1).capital {
				r.markStranger(name)
				return
			}
		}
	}
	for words := whole.find(nameFirst)["name"].words(); words.len() > 0; words.from++ {
		if small[r.at(words.from).plain] {
			continue
		}
		first := r.authorFrom(words.from)
		if r.isWrittenAsAuthor(words) && r.markIfAuthor(words) || first.len() > 0 && conjunctions[r.at(first.to).plain] && r.markIfAuthor(first) {
			return
		}
	}
	name := whole.find(nameLast)["name"].words()
	if name.len() == 0 && r.followsAList() {
		name = whole.find(nameAlone)["name"].words()
	}
	if words := r.authorFrom(name.from); name.len() > 0 && words.len() > 0 {
		r.markIfAuthor(words)
	}
}

// isWrittenAsAuthor keeps "the king's story" and "wild stories" from King and Wilde.
func (r *reading) isWrittenAsAuthor(words run) bool {
	last := r.at(words.to - 1)
	if everyday[last.meant] || last.capital && last.pause == noPause {
		return !everyday[last.meant]
	}
	isOfSeveral := storyNouns[r.at(words.to).meant] && strings.HasSuffix(r.at(words.to).meant, "s") && !strings.HasSuffix(last.plain, "s")
	return (isOfSeveral || !articles[r.before(words.from)]) && slices.ContainsFunc(authorsOf(r.stories), func(author string) bool {
		return slices.ContainsFunc(foldedWords(author), func(part string) bool { return last.plain == part || last.plain == part+"s" })
	})
}

// markIfAuthor marks the name of an author in the scope, together with any that are listed after it.
func (r *reading) markIfAuthor(words run) bool {
	fits := r.storiesBy(words)
	if len(fits) == 0 {
		return false
	}
	for {
		from := words.to
		if joint := r.at(from); conjunctions[joint.plain] {
			from++
		} else if joint.pause != comma {
			break
		}
		if r.at(from).plain == "by" {
			from++
		}
		other := r.authorFrom(from)
		if other.len() == 0 {
			break
		}
		words.to, fits = other.to, append(fits, r.storiesBy(other)...)
	}
	r.addFilter(mark{run: words, token: authorToken, name: strings.Join(authorsOf(fits), ", "), stories: fits}, story.ChipAuthor)
	return true
}

// authorFrom returns the longest name of an author in the scope that starts at a word.
func (r *reading) authorFrom(from int) run {
	const longestName = 4 // words
	words := run{from, min(from+longestName, len(r.words))}
	for words.len() > 0 && (!r.isFree(words) || small[r.at(words.to-1).plain] || !r.isWrittenAsAuthor(words) || len(r.storiesBy(words)) == 0) {
		words.to--
	}
	return run{from, max(from, words.to)}
}

// storiesBy returns the stories in the scope whose author's name has all the words.
func (r *reading) storiesBy(words run) []story.Story {
	wanted := nameParts(r.quote(words))
	isMeant := map[string]bool{}
	return keeping(r.stories, func(s story.Story) bool {
		meant, met := isMeant[s.Author]
		if !met {
			meant = len(wanted) > 0 && sharedParts(wanted, s.Author) == len(wanted)
			isMeant[s.Author] = meant
		}
		return meant && r.inScope(s)
	})
}

// markStranger marks an author who is not on the shelf. It leaves "the tale by the fire"
// alone, and the author of a story that is named anyway.
func (r *reading) markStranger(words run) {
	isThing := articles[r.at(words.from).plain] && !r.at(words.to-1).capital
	if !isThing && len(r.marked(titleToken)) == 0 {
		r.addFilter(mark{run: words, token: authorToken, name: r.quote(words)}, story.ChipAuthor)
	}
}

// nameParts leaves out initials, which are written in too many ways.
func nameParts(name string) []string {
	name = strings.TrimSuffix(strings.TrimSuffix(name, "'s"), "’s")
	return slices.DeleteFunc(foldedWords(name), func(part string) bool { return len(part) < 3 && part != fold(name) || nameJoints[part] })
}

func sharedParts(wanted []string, author string) int {
	parts := foldedWords(author)
	return len(keeping(wanted, func(want string) bool {
		allowed := slipsAllowed(want[1:])
		return slices.ContainsFunc(parts, func(part string) bool { return want == part+"s" || terms.Slips(want, part, allowed) <= allowed })
	}))
}

func authorsOf(stories []story.Story) []string {
	var authors []string
	for _, s := range stories {
		if s.Author != "" {
			authors = append(authors, s.Author)
		}
	}
	slices.Sort(authors)
	return slices.Compact(authors)
}

// nearAuthors returns those who share a name with a stranger, or nearly.
func nearAuthors(stranger string, stories []story.Story) []string {
	const allowed = 2
	wanted := nameParts(stranger)
	near := keeping(authorsOf(stories), func(author string) bool {
		return slices.ContainsFunc(nameParts(author), func(part string) bool {
			return slices.ContainsFunc(wanted, func(want string) bool { return want[0] == part[0] && terms.Slips(want, part, allowed) <= allowed })
		})
	})
	return near[:min(len(near), storiesOffered)]
}
