package understand

import (
	"context"
	"slices"
	"strings"

	"storyshelf/backend/vector"
)

// standing returns the namings that stand. requested is set if the question is about whole stories.
func (r *reading) standing(ctx context.Context, namings []naming, requested bool) ([]naming, error) {
	var standing []naming
	for _, n := range namings {
		stands, err := r.stands(ctx, n, requested)
		if err != nil {
			return nil, err
		}
		if !stands {
			continue
		}
		if len(n.stories) == 0 {
			// Part of one title is as good as all of it: "summarise Ali Baba".
			if near, sure := nearTitles(n.name, r.storiesIn(r.scope)); sure {
				n.mark = titleMark(n.run, near[:1], false)
			}
		}
		if !r.isOff(n.chip.Key) {
			n.inText = n.inText && !requested
			standing = append(standing, n)
			r.replaceMark(n.mark)
		}
	}
	return standing, nil
}

func (s *sentence) replaceMark(with mark) {
	if at := slices.IndexFunc(s.marks, func(m mark) bool { return m.run == with.run }); at >= 0 {
		s.marks[at] = with
	}
}

func (s *sentence) hasKnownTitle() bool {
	return slices.ContainsFunc(s.marked(titleToken), func(m mark) bool { return len(m.stories) > 0 })
}

// aboutAStory is asked of nothing else.
var aboutAStory = cueOf(`summar\w+|synopsis|recap|tldr|plot|genre|wrote|author|characters|cast|chapters?|CHAPTER|{shelf}|(i|we|you) (have|got)|TITLE about`)

// aboutSomeone is asked of a character or a thing as readily as of a story.
var aboutSomeone = cueOf(`^(tell me( more)? about|describe|explain|how (long|big|short|large) (is|was)) TITLE`, `^TITLE$`)

// stands reports whether a naming survives what the scope says. A story that is not in
// the scope, or not on the shelf, turns the question away, so it must be clearly named.
func (r *reading) stands(ctx context.Context, n naming, requested bool) (bool, error) {
	if n.mayBeSpeltRight && n.clarity < declared && !requested || n.mayBeAThing {
		if written, err := r.isWritten(ctx, r.quote(n.run)); written || err != nil {
			return false, err
		}
	}
	switch {
	case slices.ContainsFunc(n.stories, r.inScope) && len(r.scope.Stories) == 1 && r.has(aboutSomeone):
		return n.clarity >= setApart, nil
	case slices.ContainsFunc(n.stories, r.inScope):
		return requested || n.clarity >= setApart || n.clarity == likely && len(r.scope.Stories) != 1, nil
	case n.clarity == declared:
		return true, nil
	case !requested && n.clarity < setApart:
		return false, nil
	case len(n.stories) == 0 && r.has(comparing) && !r.has(comparisonOrder) && !r.hasKnownTitle():
		return false, nil // two people, more likely than two missing stories
	case requested && len(r.atHand()) != 1 && r.has(aboutAStory):
		return true, nil
	}
	written, err := r.isWritten(ctx, r.quote(n.run))
	return !written, err
}

// isWritten reports whether a name stands in the text of the stories at hand. It is
// then a person or a place, however much it looks like a title.
func (r *reading) isWritten(ctx context.Context, name string) (bool, error) {
	filter := vector.Filter{StoryIDs: r.scope.Stories}
	_, stories, err := r.catalogue.SearchPhrases(ctx, []string{withoutLeadingArticle(name)}, filter, 1, 1)
	return stories > 0, err
}

func withoutLeadingArticle(name string) string {
	if first, rest, found := strings.Cut(name, " "); found && articles[fold(first)] {
		return rest
	}
	return name
}
