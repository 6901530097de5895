package genre

import (
	"storyshelf/backend/genre/setfit"
	"storyshelf/backend/internal/terms"
)

// recallBuiltIn gives each of c's genres its built-in examples, if an earlier lesson
// dropped them. Their vectors are the built-in encoder's, which any tuned one stays near.
func (t Trainer) recallBuiltIn(c *Classifier) error {
	if c.FromScratch {
		return nil
	}
	builtIn, err := t.BuiltIn()
	if err != nil {
		return err
	}
	lacking := terms.NewSet(c.Genres)
	for _, e := range c.Examples {
		if e.Origin == fromBuiltIn {
			delete(lacking, e.Genre)
		}
	}
	for _, e := range builtIn.Examples {
		if lacking[e.Genre] {
			c.Examples = append(c.Examples, e)
		}
	}
	return nil
}

// restoreBuiltIn returns the built-in adapter, and puts c's built-in examples back
// as they are under it. Those whose text ships with the app get their windows.
func (t Trainer) restoreBuiltIn(c *Classifier) (setfit.Adapter, error) {
	builtIn, err := t.BuiltIn()
	if err != nil {
		return setfit.Adapter{}, err
	}
	written, err := t.Written()
	if err != nil {
		return setfit.Adapter{}, err
	}
	windows := map[string][]string{}
	for _, row := range written {
		e := newExample(row, fromBuiltIn)
		windows[e.Digest] = e.Windows
	}
	var examples []example
	inUse := map[string]bool{}
	for _, e := range c.Examples {
		if e.Origin == fromBuiltIn {
			inUse[e.Genre] = true
		} else {
			examples = append(examples, e)
		}
	}
	for _, e := range builtIn.Examples {
		if inUse[e.Genre] {
			e.Windows = windows[e.Digest]
			examples = append(examples, e)
		}
	}
	c.Examples = examples
	return builtIn.Adapter, nil
}

// carryBuiltIn mends the built-in examples' vectors after tuning. The books' text
// does not ship, so each book moves as its genre's written examples did on average.
func carryBuiltIn(before, after []example) {
	moves := map[string][][]float32{}
	for i, e := range after {
		if e.Origin == fromBuiltIn && len(e.Windows) > 0 {
			moves[e.Genre] = append(moves[e.Genre], setfit.Difference(e.vector, before[i].vector))
			// The adapter that tuning began with had seen this example, so take out what it gained by that.
			after[i].unseen = setfit.Pool(e.unseen, setfit.Difference(before[i].unseen, before[i].vector))
		}
	}
	for i, e := range after {
		if len(e.Windows) == 0 && len(moves[e.Genre]) > 0 {
			move := setfit.Mean(moves[e.Genre])
			after[i].vector, after[i].unseen = setfit.Pool(e.vector, move), setfit.Pool(e.unseen, move)
		}
	}
}
