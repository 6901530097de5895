package catalogue

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/guide/stats"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// namesShown is how many authors, genres or labels fit in a sentence.
const namesShown = 30

func (s selection) answer() story.Answer {
	switch ask := s.Facts.Ask; {
	case len(s.stories) == 0, ask == understand.FactList, ask == understand.FactCount:
		return listing(s.census(), s.stories)
	case ask == understand.FactLongest, ask == understand.FactShortest, ask == understand.FactNewest, ask == understand.FactOldest:
		return s.extremes()
	case len(s.stories) == 1:
		return listing(ofOne(s.stories[0], ask), s.stories)
	}
	return s.ofMany()
}

func ofOne(s story.Story, ask understand.Fact) string {
	title := quoted(s.Title)
	switch {
	case ask == understand.FactAuthors && s.Author == "":
		return "No author is recorded for " + title + "."
	case ask == understand.FactAuthors:
		return title + " is by " + s.Author + "."
	case ask == understand.FactGenres && len(s.Genres) == 0:
		return title + " has no genre so far."
	case ask == understand.FactGenres:
		return title + " is tagged " + english.WordSeries(s.Genres, "and") + ". " + tagSource(s)
	case ask == understand.FactLabels && len(s.Labels) == 0:
		return title + " has no labels."
	case ask == understand.FactLabels:
		return title + " is labelled " + english.WordSeries(s.Labels, "and") + "."
	case ask == understand.FactState:
		return fmt.Sprintf(map[story.ReadingState]string{
			story.Unread: "You have not started %s.", story.Reading: "You are reading %s.", story.Finished: "You have finished %s.",
		}[s.State], title)
	case ask == understand.FactAdded:
		return title + " was added on " + day(s.AddedAt) + "."
	}
	return title + " has " + terms.Counted(s.Words, "word") + toRead(s.Words)
}

func toRead(words int) string { return ", which take " + stats.ReadingTime(words) + " to read." }

func tagSource(s story.Story) string {
	switch {
	case s.GenreSource == story.TagPerson:
		return "You chose that."
	case s.GenreSource == story.TagFile:
		return "That comes from its file."
	case s.GenreUnsure:
		return "That is predicted, and only a best guess."
	}
	return "That is predicted from its text."
}

func (s selection) ofMany() story.Answer {
	words := 0
	for _, one := range s.stories {
		words += one.Words
	}
	these := "These " + s.phrase()
	switch s.Facts.Ask {
	case understand.FactAuthors:
		return s.tally("author", func(s story.Story) []string { return []string{s.Author} })
	case understand.FactGenres:
		return s.tally("genre", func(s story.Story) []string { return s.Genres })
	case understand.FactLabels:
		return s.tally("label", func(s story.Story) []string { return s.Labels })
	case understand.FactState:
		in := func(state story.ReadingState) int {
			return count(s.stories, func(one story.Story) bool { return one.State == state })
		}
		return listing(fmt.Sprintf("Of these %s, you have finished %d, are reading %d, and have not started %d.",
			s.phrase(), in(story.Finished), in(story.Reading), in(story.Unread)), s.stories)
	case understand.FactAverage:
		mean := (words + len(s.stories)/2) / len(s.stories)
		return story.Answer{Text: these + " have " + terms.Counted(mean, "word") + " each on average" + toRead(mean)}
	case understand.FactAdded:
		byAge := ordered(s.stories, understand.FactNewest)
		return listing(fmt.Sprintf("The last of these %s was added on %s.", s.phrase(), day(byAge[0].AddedAt)), byAge)
	}
	return listing(these+" have "+terms.Counted(words, "word")+" in all"+toRead(words), s.stories)
}

// tally counts the stories under each of some names, commonest first.
func (s selection) tally(noun string, namesOf func(story.Story) []string) story.Answer {
	counts, without := map[string]int{}, 0
	for _, one := range s.stories {
		names := namesOf(one)
		if len(names) == 0 || names[0] == "" {
			without++
			continue
		}
		for _, name := range names {
			counts[name]++
		}
	}
	if len(counts) == 0 {
		return story.Answer{Text: fmt.Sprintf("No %s is recorded for any of these %s.", noun, s.phrase())}
	}
	names := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	var items []string
	for _, name := range names[:min(len(names), namesShown)] {
		items = append(items, fmt.Sprintf("%s (%s)", name, humanize.Comma(int64(counts[name]))))
	}
	if len(names) > namesShown {
		items = append(items, terms.Counted(len(names)-namesShown, "other"))
	}
	text := fmt.Sprintf("These %s have %s: %s.", s.phrase(), terms.Counted(len(names), noun), english.WordSeries(items, "and"))
	if without > 0 {
		text += fmt.Sprintf(" None is recorded for %s.", terms.Counted(without, "story"))
	}
	reply := story.Answer{Text: text}
	if len(s.Scope.Stories) > 0 { // Few enough were chosen that it matters which is which.
		reply = listing(text, s.stories)
	}
	return reply
}

// extremes names every story that ties with the last one wanted.
func (s selection) extremes() story.Answer {
	ask, wanted := s.Facts.Ask, min(max(s.Facts.Most, 1), len(s.stories))
	ranked, end := ordered(s.stories, ask), wanted
	for end < len(ranked) && compare(ranked[end], ranked[wanted-1], ask) == 0 {
		end++
	}
	measure := "with " + terms.Counted(ranked[0].Words, "word")
	if ask == understand.FactNewest || ask == understand.FactOldest {
		measure = "added on " + day(ranked[0].AddedAt)
	}
	text := fmt.Sprintf("The %s of %s is %s, %s.", ask, s.phrase(), quoted(ranked[0].Title), measure)
	switch {
	case wanted > 1 && end > wanted:
		text = fmt.Sprintf("Here are the %d %s of %s, and %d more that tied with the last.", wanted, ask, s.phrase(), end-wanted)
	case wanted > 1:
		text = fmt.Sprintf("Here are the %d %s of %s.", wanted, ask, s.phrase())
	case end > 1:
		text = fmt.Sprintf("Of %s, %d tie for the %s, %s.", s.phrase(), end, ask, measure)
	}
	return listing(text, ranked[:end])
}

func ordered(stories []story.Story, by understand.Fact) []story.Story {
	return slices.SortedStableFunc(slices.Values(stories), func(a, b story.Story) int { return compare(a, b, by) })
}

func compare(a, b story.Story, by understand.Fact) int {
	switch by {
	case understand.FactLongest:
		return b.Words - a.Words
	case understand.FactShortest:
		return a.Words - b.Words
	case understand.FactNewest:
		return cmp.Compare(b.AddedAt, a.AddedAt)
	}
	return cmp.Compare(a.AddedAt, b.AddedAt)
}

func day(timestamp string) string {
	moment, err := time.Parse(time.RFC3339, timestamp)
	if err != nil {
		return timestamp
	}
	return moment.Local().Format("2 January 2006")
}
