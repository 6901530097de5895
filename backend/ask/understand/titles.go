package understand

import (
	"slices"
	"strings"

	"storyshelf/backend/story"
)

// naming is a run of words that may name a story.
type naming struct {
	mark
	clarity clarity
	// mayBeSpeltRight is set for one word that is a slip from a title, as "road" is from "Toad".
	mayBeSpeltRight bool
	// mayBeAThing is set where only the text can tell "who wrote dracula" from "who wrote poetry".
	mayBeAThing bool
}

// namings returns the runs that may name a story on the shelf. No two overlap.
func (r *reading) namings() []naming {
	found := r.namingsByID()
	likenesses := r.likenesses(r.titles)
	for _, like := range likenesses {
		words := r.withArticle(like.run)
		if slices.ContainsFunc(found, func(n naming) bool { return n.overlaps(words) }) {
			continue
		}
		clarity, inText := r.clarityOf(words, like)
		fits := r.bestFits(words, like, likenesses)
		if owned := r.withOwner(words, like.story.Author); owned != words {
			words, clarity, inText = owned, max(clarity, setApart), false
		}
		if clarity > justWords {
			title := titleMark(words, fits, inText)
			found = append(found, naming{mark: title, clarity: clarity, mayBeSpeltRight: like.len() == 1 && like.slips > 0})
		}
	}
	return keeping(found, func(n naming) bool {
		return !slices.ContainsFunc(found, func(other naming) bool { return r.displaces(other, n) })
	})
}

// displaces reports whether one naming shows that another is a character, and no title.
func (r *reading) displaces(title, n naming) bool {
	// "In Thumbelina, where does Thumbelina sleep?"
	repeatsIt := title.clarity > n.clarity && (n.inText || n.clarity == ifRequested) && slices.ContainsFunc(title.stories, n.isOf)
	// "In The Black Cat, who is like the Snow Man?"
	isWithinIt := n.inText && title.clarity >= likely && !title.inText
	return repeatsIt || isWithinIt && !r.has(comparing)
}

func (n naming) isOf(s story.Story) bool { return s.ID == n.stories[0].ID }

func titleMark(words run, stories []story.Story, inText bool) mark {
	chip := story.Chip{Kind: story.ChipStory, Key: "story:" + stories[0].ID, Label: stories[0].Title}
	return mark{run: words, token: titleToken, name: stories[0].Title, stories: stories, inText: inText, chip: chip}
}

func (s *sentence) withArticle(words run) run {
	if articles[s.at(words.from-1).plain] && s.at(words.from).pause == noPause {
		words.from--
	}
	return words
}

// withOwner takes in the author of "Poe's The Black Cat".
func (s *sentence) withOwner(words run, author string) run {
	parts := foldedWords(author)
	if owner, owns := strings.CutSuffix(s.at(words.from-1).plain, "s"); owns && slices.Contains(parts, owner) {
		for words.from--; slices.Contains(parts, s.at(words.from-1).plain); {
			words.from--
		}
	}
	return words
}

// bestFits returns the stories that words fit as well as they fit best. Those in the
// scope come before others, and then the article tells "The Snow Man" from "Snow Man".
func (r *reading) bestFits(words run, best likeness, all []likeness) []story.Story {
	var fits []story.Story
	for _, like := range all {
		if like.run == best.run && like.worth() == best.worth() {
			fits = append(fits, *like.story)
		}
	}
	fits = preferring(fits, r.inScope)
	return preferring(fits, func(s story.Story) bool {
		first, _, _ := strings.Cut(fold(s.Title), " ")
		return articles[first] == articles[r.at(words.from).plain]
	})
}

var storyNumber = cueOf(`({story}|id|row|number)( (id|number|no))* (?P<id>\d+)`)

// namingsByID finds the library's own ids, and the numbers that stories had in their table.
func (r *reading) namingsByID() []naming {
	var found []naming
	for i, w := range r.words {
		const shortestID = 8 // fewer letters could be a word
		if s, isID := r.byID[w.plain]; isID && len(w.plain) >= shortestID {
			words := run{i, i + 1}
			if r.before(i) == "story" {
				words.from--
			}
			found = append(found, naming{mark: titleMark(words, []story.Story{*s}, false), clarity: declared})
		}
	}
	number := r.shape().find(storyNumber)
	if number == nil {
		return found
	}
	words := number["all"].words()
	if rows := keeping(r.stories, func(s story.Story) bool { return s.RowID == number["id"].text }); len(rows) > 0 {
		found = append(found, naming{mark: titleMark(words, preferring(rows, r.inScope), false), clarity: declared})
	}
	return found
}
