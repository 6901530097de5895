package understand

import (
	"cmp"
	"context"

	"storyshelf/backend/story"
)

// placeInStory sets the chapters of an intent with one story, and settles it if
// they, or the ending that it asks for, cannot be had.
func (r *reading) placeInStory(ctx context.Context, intent *Intent) error {
	named, limit := len(r.marked(chapterToken)) > 0, r.catalogue.Limit(intent.Scope.Stories[0])
	hidden := limit.Chapter > 0
	if !named && intent.Chapters == (story.Chapters{}) && (intent.Part != PartEnding || !hidden) {
		return nil
	}
	doc, err := r.catalogue.Document(ctx, intent.Scope.Stories[0])
	if err != nil {
		return err
	}
	total, wanted := len(doc.Chapters), intent.Chapters
	var headings numbering
	// One run of chapters serves all the stories of a comparison, so that goes by place.
	if intent.Route != story.RouteCompare {
		headings = numberingOf(doc.Chapters, cmp.Or(limit.Chapter, total))
	}
	known := true
	if named {
		if wanted, known, err = r.chaptersNamed(ctx, headings, total, limit.Chapter); err != nil {
			return err
		}
	}
	intent.Chapters = story.Chapters{}
	switch {
	case !known:
		intent.Settled = whichChapter()
	case !named && wanted == story.Chapters{}:
		intent.Settled = pastTheLimit("The ending of “"+doc.Title+"”", limit)
	case hidden && wanted.First > limit.Chapter && !headings.isInStep(wanted.First):
		intent.Settled = pastTheLimit(headings.label(story.Chapters{First: wanted.First, Last: wanted.First}), limit)
	case hidden && wanted.First > limit.Chapter:
		intent.Settled = pastTheLimit("That chapter", limit)
	case wanted.First < 1 || wanted.First > total:
		intent.Settled = noSuchChapter(doc, wanted.First)
	default:
		intent.Chapters = wanted.Until(total).Until(limit.Chapter)
		if named {
			intent.Chips = append(intent.Chips, chaptersChip(intent.Chapters, headings))
		}
	}
	return nil
}

// placeInEach sets the chapters of a comparison, which every story must have.
func (r *reading) placeInEach(ctx context.Context, intent *Intent) error {
	named := len(r.marked(chapterToken)) > 0
	if intent.Settled != nil || !named && intent.Part != PartEnding {
		return nil
	}
	var (
		shared story.Chapters
		uneven bool
	)
	for _, id := range intent.Scope.Stories {
		one := Intent{Route: story.RouteCompare, Part: intent.Part, Scope: story.Scope{Stories: []string{id}}}
		if err := r.placeInStory(ctx, &one); err != nil || one.Settled != nil {
			intent.Settled = one.Settled
			return err
		}
		uneven = uneven || shared.First > 0 && shared.First != one.Chapters.First
		shared = story.Chapters{First: one.Chapters.First, Last: max(shared.Last, one.Chapters.Last)}
	}
	if uneven {
		intent.Part = PartEnding // "the last chapters" of stories that differ in length
	} else if named {
		intent.Chapters, intent.Chips = shared, append(intent.Chips, chaptersChip(shared, nil))
	}
	return nil
}

func chaptersChip(chapters story.Chapters, headings numbering) story.Chip {
	return story.Chip{Kind: story.ChipChapter, Key: chapterKey, Label: headings.label(chapters)}
}
