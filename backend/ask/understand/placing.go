package understand

import (
	"cmp"
	"context"

	"storyshelf/backend/ask/numbering"
	"storyshelf/backend/ask/wording"
	"storyshelf/backend/story"
)

const chapterKey = string(story.ChipChapter)

// locate makes sure of the stories and chapters that the route will index.
func (r *reading) locate(ctx context.Context) error {
	named := r.parse.Named(story.ChipChapter)
	switch {
	case r.Settled != nil || r.Route == story.RouteEach || r.Route == story.RouteStories:
		return nil
	case len(named) > 0 && named[0].Chapters.Apart:
		r.Settled = advice("I can take one chapter, or a run such as “chapters 1 to 3”. Ask about each in turn.", nil)
	case r.Route == story.RouteCompare:
		r.chooseSeveral()
	case r.Route == story.RouteSummary || r.Route == story.RouteCast || r.Facts.Ask.isOfOne() || len(named) > 0:
		r.chooseOne()
	}
	if len(named) == 0 && r.Part != PartEnding {
		return nil
	}
	for i := 0; i < len(r.Scope.Stories) && r.Settled == nil; i++ {
		before := r.Chapters
		headings, err := r.place(ctx, r.Scope.Stories[i], named)
		switch {
		case err != nil || r.Settled != nil:
			return err
		case i > 0 && before.First != r.Chapters.First:
			r.Chapters, r.Part = story.Chapters{}, PartEnding // "the last chapters" of stories that differ in length
			return nil
		}
		if r.Chapters.Last = max(before.Last, r.Chapters.Last); len(named) > 0 && i == len(r.Scope.Stories)-1 {
			r.Chips = append(r.Chips, story.Chip{Kind: story.ChipChapter, Key: chapterKey, Label: headings.Label(r.Chapters)})
		}
	}
	return nil
}

// place finds the named chapters in one story, and settles the question if they, or the ending that it asks for, cannot be had.
func (r *reading) place(ctx context.Context, id string, named []wording.Token) (headings numbering.Numbering, err error) {
	limit := r.catalogue.Limit(id)
	hidden := limit.Chapter > 0
	if len(named) == 0 && !hidden {
		return headings, nil
	}
	doc, err := r.catalogue.Document(ctx, id)
	if err != nil || len(named) == 0 {
		r.Settled = pastTheLimit("The ending of “"+doc.Title+"”", doc, limit)
		return headings, err
	}
	total, reach := len(doc.Chapters), named[0].Chapters
	// One run of chapters serves all the stories of a comparison, so that goes by place.
	if r.Route != story.RouteCompare {
		headings = numbering.Of(doc.Chapters, cmp.Or(limit.Chapter, total))
	}
	wanted := chaptersOf(reach, headings, total, limit.Chapter)
	if reach.From == wording.FromEarlier {
		last, err := r.reread(ctx)
		if err != nil || last.Chapters.Last == 0 {
			r.Settled = whichChapter()
			return headings, err
		}
		number := map[bool]int{true: last.Chapters.First, false: last.Chapters.Last}[reach.First < 0] + reach.First
		wanted = story.Chapters{First: number, Last: number}
	}
	switch {
	case hidden && wanted.First > limit.Chapter && !headings.IsInStep(wanted.First):
		r.Settled = pastTheLimit(headings.Label(story.Chapters{First: wanted.First, Last: wanted.First}), doc, limit)
	case hidden && wanted.First > limit.Chapter:
		r.Settled = pastTheLimit("That chapter", doc, limit)
	case wanted.First < 1 || wanted.First > total:
		r.Settled = noSuchChapter(doc, wanted.First)
	default:
		r.Chapters = wanted.Until(total).Until(limit.Chapter)
	}
	return headings, nil
}

func chaptersOf(reach wording.Reach, headings numbering.Numbering, total, limit int) story.Chapters {
	if reach.From == wording.FromLastRead && limit > 0 {
		total = min(total, limit)
	}
	first, last := headings.Place(reach.First), headings.Place(reach.Last)
	switch {
	case reach.From != wording.ByNumber:
		first, last = max(1, total+1-reach.First), max(1, total+1-reach.Last)
	case reach.Open && last == 0:
		first++
	case reach.Open:
		return story.Chapters{First: min(1, last-1), Last: last - 1}
	}
	return story.Chapters{First: max(1, first), Last: cmp.Or(last, total)}
}
