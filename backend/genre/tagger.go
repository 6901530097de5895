package genre

import (
	"context"

	"storyshelf/backend/story"
)

// tagBatch is how many stories are tagged in one transaction when none needs reading.
const tagBatch = 200

// Library holds the stories, their tags, and what each encoder made of them.
type Library interface {
	Stories(ctx context.Context) ([]story.Story, error)
	Document(ctx context.Context, id string) (story.Document, error)
	Untagged(ctx context.Context, storyIDs []string, classifierID string, limit int) (next []story.Story, pending int64, err error)
	Reading(ctx context.Context, storyID, encoderID string) (story.GenreReading, error)
	SaveReading(ctx context.Context, doc story.Document, encoderID string, reading story.GenreReading) error
	SavePredictions(ctx context.Context, classifierID, encoderID string, predictions []story.Prediction) error
}

// Tagger predicts the genres of the stories in a library.
type Tagger struct {
	Library  Library
	Versions *Versions
	Encoder  Encoder
}

// Tag goes on until the classifier in use has judged every story, those added
// meanwhile included. Given some ids, it leaves other new stories for later.
func (t Tagger) Tag(ctx context.Context, progress func(story.Progress), storyIDs ...string) error {
	for done := int64(0); ; {
		c, err := t.Versions.Current(ctx)
		if err != nil {
			return err
		}
		waiting, pending, err := t.Library.Untagged(ctx, storyIDs, c.ID, tagBatch)
		if err != nil || len(waiting) == 0 {
			return err
		}
		progress(story.Progress{Step: story.StepTag, Subject: waiting[0].Title, Done: done, Total: done + pending})
		var predictions []story.Prediction
		for _, s := range waiting {
			prediction, slow, err := t.predict(ctx, c, s.ID)
			if err != nil {
				return err
			}
			predictions = append(predictions, prediction)
			if slow {
				break // so that a tag that was slow to get is saved at once
			}
		}
		if err := t.Library.SavePredictions(ctx, c.ID, c.EncoderID, predictions); err != nil {
			return err
		}
		done += int64(len(predictions))
	}
}

// predict reports slow if the story had to be read, as it does once for each encoder.
func (t Tagger) predict(ctx context.Context, c *Classifier, id string) (prediction story.Prediction, slow bool, err error) {
	reading, err := t.Library.Reading(ctx, id, c.EncoderID)
	if slow = err == nil && len(reading.Vectors) == 0; slow {
		reading, err = t.read(ctx, c, id)
	}
	switch {
	case story.Is(err, story.CodeUnknown): // it has just been removed
		return story.Prediction{StoryID: id}, slow, nil
	case err != nil:
		return prediction, slow, err
	}
	return c.predict(id, reading), slow, nil
}

func (t Tagger) read(ctx context.Context, c *Classifier, id string) (story.GenreReading, error) {
	doc, err := t.Library.Document(ctx, id)
	if err != nil {
		return story.GenreReading{}, err
	}
	reading, _, err := c.read(ctx, t.Encoder, doc.Text)
	if err != nil {
		return reading, err
	}
	return reading, t.Library.SaveReading(ctx, doc, c.EncoderID, reading)
}
