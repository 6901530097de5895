package literal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// form is one spelling that was found.
type form struct {
	story.Tally
	first story.Passage // kept only for a near spelling
}

// forms are known by their hits' key.
type forms map[string]*form

func (all forms) add(c *chapter, found hit) *form {
	f := all[found.key]
	if f == nil {
		f = &form{}
		all[found.key] = f
	}
	// Lower case sorts last, so a capital is kept only if every place has it.
	if written := found.Of(c.Text); written > f.Text {
		f.Text = strings.Clone(terms.OneLine(written))
	}
	f.Count++
	return f
}

func (all forms) commonestFirst() []*form {
	return slices.SortedFunc(maps.Values(all), func(a, b *form) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Text, b.Text)) })
}

func (all forms) tallies() []story.Tally {
	tallies := []story.Tally{}
	for _, f := range all.commonestFirst() {
		tallies = append(tallies, f.Tally)
	}
	return tallies
}

func (all forms) String() string {
	var items []string
	for _, f := range all.commonestFirst() {
		items = append(items, fmt.Sprintf("“%s” (%s)", f.Text, number(f.Count)))
	}
	return english.WordSeries(items, "and")
}

func (all forms) leftOut() []string {
	if len(all) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("That does not count %s.", all)}
}

// doubts names the counted forms that may not be of the word that was asked for.
func (all forms) doubts(p pattern) []string {
	asked, unsure := p.words[len(p.words)-1].Key, forms{}
	for key, f := range all {
		if last := key[strings.LastIndexByte(key, ' ')+1:]; doubtful[asked+"/"+withoutClitic(last)] {
			unsure[key] = f
		}
	}
	if len(unsure) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("The count goes by spelling, and %s may be of another word. Put a word in quotation marks to count it alone.", unsure)}
}

func (f *form) offer(reply *story.Answer) {
	if f != nil {
		reply.Text += fmt.Sprintf(" The nearest spelling there is “%s”, which occurs %s.", f.Text, terms.Counted(f.Count, "time"))
		reply.Nearest = []story.Passage{f.first}
	}
}

func (f *findings) answer(p pattern, place string, ofOneStory bool) story.Answer {
	reply := story.Answer{Kind: story.KindPassages, Citations: f.sentences, Occurrences: &f.Occurrences}
	if f.Total == 0 {
		reply.Kind = story.KindNotFound
	} else if !ofOneStory {
		place = fmt.Sprintf("%s of %s%s", number(len(f.Stories)), place, f.inEach())
	}
	reply.Text = fmt.Sprintf("“%s” occurs %s in %s.", p.said, terms.Counted(f.Total, "time"), place)
	if f.Total > 0 && (len(f.forms) > 1 || f.forms[keyOf(p.words)] == nil) {
		reply.Text += fmt.Sprintf(" That counts %s.", f.forms)
	}
	if f.quoted < f.Total {
		reply.Notes = []string{fmt.Sprintf("The list is cut at the first %d sentences, which hold %s of the %s; name a story or a chapter to see the others.",
			len(f.sentences), number(f.quoted), number(f.Total))}
	}
	return reply
}

func (f *findings) inEach() string {
	var items []string
	for _, s := range f.Stories[:min(len(f.Stories), story.CountsSaid)] {
		items = append(items, fmt.Sprintf("%s in “%s”", number(s.Count), s.Title))
	}
	switch {
	case len(items) == 1:
		return ", “" + f.Stories[0].Title + "”"
	case len(items) < len(f.Stories):
		rest := 0
		for _, s := range f.Stories[len(items):] {
			rest += s.Count
		}
		items = append(items, number(rest)+" in "+terms.Counted(len(f.Stories)-len(items), "other"))
	}
	return ": " + english.WordSeries(items, "and")
}

func number(n int) string { return humanize.Comma(int64(n)) }
