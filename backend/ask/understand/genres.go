package understand

import (
	"maps"
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// genreNames gives the genre for each way to say it. The classifier's own are
// here, so that one with no stories yet is counted as none, and not searched for.
var genreNames = map[string]string{
	"adventure": "adventure", "childrens": "children's", "kids": "children's", "fantasy": "fantasy", "historical": "historical",
	"historical fiction": "historical", "horror": "horror", "humour": "humour", "humor": "humour", "humorous": "humour",
	"comedy": "humour", "literary": "literary fiction", "literary fiction": "literary fiction", "mystery": "mystery",
	"romance": "romance", "romantic": "romance", "science fiction": "science fiction", "sci fi": "science fiction",
	"scifi": "science fiction", "sf": "science fiction", "thriller": "thriller", "western": "western",
}

// tagUse is where a genre's or a label's name is about stories, and not about what happens in one.
var tagUse = cueOf(
	`(GENRE|LABEL)(( or| and)? (GENRE|LABEL))*( AUTHOR)? ({story}|{stories}|ones?|fiction|genre|category|section|shelf|LENGTH|by)`,
	`(tagged|labell?ed|classified|classed|marked|filed|categori[sz]ed|genre|label|tag)( as| with| under| is)? (GENRE|LABEL)`,
	`({stories}|ones|them|these|those|how many|which)( that| which)?( here| (in|on) {mine})?( are| is| count as)( both)? (GENRE|LABEL)`,
	`^(how (many|much)|number of|count( the| my)?|(do|have) (i|we|you) (have|got|own)( any)?|(is|are) there( any| a)?|(got )?any|which|what) GENRE`+
		`(( or| and) GENRE)*( (do|have) (i|we|you) .*| (are|is) .*| (in|on) {mine}| (with|about|where|has|have|features?|involves?) .*)?$`,
	`^({show}|recommend|suggest|i (want|need)|id like)( (a|an|all|some|any|my|the|good|something))* GENRE(( or| and) GENRE)*$`,
	`(^| )(a|an|any|some|something|anything)( good)? GENRE (with|about|where|featuring|involving|set)`,
	`(longest|shortest|newest|latest|oldest|each|every) GENRE`, `^(my |all )?GENRE$`)

// markTags marks the names of genres and labels.
func (r *reading) markTags() {
	genres, labels := maps.Clone(genreNames), map[string]string{}
	learnt := map[string]bool{}
	learn := func(known map[string]string, names []string) {
		for _, name := range names {
			if !learnt[name] {
				known[strings.Join(foldedWords(name), " ")], learnt[name] = name, true
			}
		}
	}
	for _, s := range r.stories {
		learn(genres, s.Genres)
		learn(labels, s.Labels)
	}
	r.eachName(genres, func(words run, genre string) {
		if r.at(words.from).plain == "kids" && r.at(words.to).pause == noPause && auxiliaries[r.at(words.to).plain] {
			return // "How many kids were eaten?"
		}
		fits := keeping(r.stories, func(s story.Story) bool { return slices.Contains(s.Genres, genre) })
		r.addFilter(mark{run: words, token: genreToken, name: genre, stories: fits}, story.ChipGenre)
	})
	r.eachName(labels, func(words run, label string) {
		if cue := r.before(words.from); strings.HasPrefix(cue, "label") || strings.HasPrefix(cue, "tag") || cue == "as" {
			fits := keeping(r.stories, func(s story.Story) bool { return s.HasLabel(label) })
			r.marks = append(r.marks, mark{run: words, token: labelToken, name: label, stories: fits})
		}
	})
}

// eachName finds the names, singular or plural, among the words that are not yet marked.
func (r *reading) eachName(names map[string]string, found func(words run, name string)) {
	const longestName = 4 // words
	for from := range r.words {
		for to := min(from+longestName, len(r.words)); to > from; to-- {
			var parts []string
			for _, w := range r.words[from:to] {
				parts = append(parts, w.meant)
			}
			typed := strings.Join(parts, " ")
			for _, form := range []string{typed, strings.TrimSuffix(typed, "s"), strings.TrimSuffix(typed, "ies") + "y"} {
				if name, known := names[form]; known && r.isFree(run{from, to}) {
					found(run{from, to}, name)
				}
			}
		}
	}
}
