package genre

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"

	"storyshelf/backend/story"
)

// Archive stores the versions of the classifier.
type Archive interface {
	ClassifierVersions(ctx context.Context) (story.Versions, error)
	Classifier(ctx context.Context, id string) ([]byte, error)
}

// Versions finds the classifier in use and any proposed one. It asks the archive
// each time, as another process may have changed them.
type Versions struct {
	Archive Archive
	BuiltIn func() (*Classifier, error)

	mu     sync.Mutex
	parsed map[string]*Classifier
	// summaries outlast parsed, as a list of the versions asks for them all.
	summaries sync.Map
}

// Current returns the classifier in use.
func (v *Versions) Current(ctx context.Context) (*Classifier, error) {
	ids, err := v.Archive.ClassifierVersions(ctx)
	if err != nil {
		return nil, err
	}
	return v.find(ctx, ids, ids.Current)
}

// Latest returns the proposed classifier, or the one in use if there is no proposal.
func (v *Versions) Latest(ctx context.Context) (*Classifier, error) {
	ids, err := v.Archive.ClassifierVersions(ctx)
	if err != nil {
		return nil, err
	}
	c, err := v.find(ctx, ids, cmp.Or(ids.Proposed, ids.Current))
	if ids.Proposed != "" && errors.Is(err, errDamaged) {
		return nil, story.Errorf(story.CodeInternal, "The proposed genre classifier is damaged; run `storyshelf genres discard`.").Because(err)
	}
	return c, err
}

// Summary says what made a version. A damaged one has a summary too, so that the others can be listed.
func (v *Versions) Summary(ctx context.Context, version story.ClassifierVersion) (string, error) {
	switch summary, known := v.summaries.Load(version.ID); {
	case version.Version == 0:
		return "Built in", nil
	case version.ID == "":
		return "Reset to built-in", nil
	case known:
		return fmt.Sprint(summary), nil
	}
	data, err := v.Archive.Classifier(ctx, version.ID)
	if err != nil {
		return "", err
	}
	summary := "Damaged"
	if h, _, _, err := readHeader(data); err == nil {
		summary = h.Summary
	}
	v.summaries.Store(version.ID, summary)
	return summary, nil
}

func (v *Versions) find(ctx context.Context, ids story.Versions, id string) (*Classifier, error) {
	if id == "" {
		return v.BuiltIn()
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.parsed[id] == nil {
		data, err := v.Archive.Classifier(ctx, id)
		if err != nil {
			return nil, err
		}
		// Only these two can be asked for again, so any other is let go.
		v.parsed = map[string]*Classifier{ids.Current: v.parsed[ids.Current], ids.Proposed: v.parsed[ids.Proposed]}
		if v.parsed[id], err = Unmarshal(data); err != nil {
			return nil, err
		}
	}
	return v.parsed[id], nil
}
