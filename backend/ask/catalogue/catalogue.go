// Package catalogue answers from what is stored about stories, without reading them.
package catalogue

import (
	"cmp"
	"context"

	"storyshelf/backend/ask/understand"
	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Library holds the stories.
type Library interface {
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
	Queue(ctx context.Context) (story.Queue, error)
}

// Answer replies to an intent on the catalogue route.
func Answer(ctx context.Context, library Library, intent understand.Intent) (story.Answer, error) {
	all, err := library.Stories(ctx)
	if err != nil {
		return story.Answer{}, err
	}
	queue, err := library.Queue(ctx)
	if err != nil {
		return story.Answer{}, err
	}
	chosen := selectFrom(all, intent)
	var reply story.Answer
	switch {
	case chosen.needsText():
		doc, err := library.Document(ctx, chosen.stories[0].ID)
		if err != nil {
			return story.Answer{}, err
		}
		reply = ofChapters(doc, intent)
	case chosen.lacksStory():
		reply = chosen.whichStory()
	default:
		reply = chosen.answer()
	}
	reply.Kind, reply.Route = cmp.Or(reply.Kind, story.KindCatalogue), story.RouteCatalogue
	reply.Notes = append(reply.Notes, chosen.caveats(queue)...)
	return reply, nil
}

func listing(text string, stories []story.Story) story.Answer {
	reply := story.Answer{Text: text}
	for _, s := range stories[:min(len(stories), story.MostListed)] {
		reply.Stories = append(reply.Stories, story.Listed{Story: s})
	}
	if len(stories) > story.MostListed {
		reply.Notes = []string{"The first " + terms.Counted(story.MostListed, "story") + " are listed."}
	}
	return reply
}
