package cast

import (
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"storyshelf/backend/internal/terms"
	"storyshelf/backend/story"
)

// Find returns whoever goes by a name, or else the one person whose name has those words in it.
func Find(people []story.Person, name string) (story.Person, error) {
	wanted := nameKey(name)
	var near []string
	var found story.Person
	if at := slices.IndexFunc(people, func(p story.Person) bool { return nameKey(p.Name) == wanted }); at >= 0 {
		return people[at], nil
	}
	for _, p := range people {
		if aliasOf(p, name) != "" {
			return p, nil
		}
		holds := func(known string) bool { return strings.Contains(" "+nameKey(known)+" ", " "+wanted+" ") }
		if holds(p.Name) || slices.ContainsFunc(p.Aliases, holds) {
			found, near = p, append(near, p.Name)
		}
	}
	switch len(near) {
	case 0:
		return found, story.Errorf(story.CodeUnknown, "No character goes by “%s” in what may be told of this story; take a name from its list of characters.", terms.Tidy(name))
	case 1:
		return found, nil
	}
	return story.Person{}, story.Errorf(story.CodeInvalid, "“%s” may be %s; give more of the name.", terms.Tidy(name), english.WordSeries(near, "or"))
}

// aliasOf returns a name as one of a person's aliases spells it, or else nothing.
func aliasOf(p story.Person, name string) string {
	if at := slices.IndexFunc(p.Aliases, func(alias string) bool { return nameKey(alias) == nameKey(name) }); at >= 0 {
		return p.Aliases[at]
	}
	return ""
}

// Settle gives a typed correction the names that some people have, or says why it would do nothing or harm.
func Settle(people []story.Person, c story.CastCorrection) (story.CastCorrection, error) {
	c, err := c.Checked()
	if err != nil || c.Name == "" {
		return c, err
	}
	p, err := Find(people, c.Name)
	if err != nil {
		return c, err
	}
	typed := c.Name
	c.Name = spelled(p, typed)
	other, err := Find(people, c.To)
	switch c.Change {
	case story.CastMerge:
		if err == nil && other.Name == p.Name {
			return c, story.Errorf(story.CodeInvalid, "“%s” and “%s” are one character already.", typed, c.To)
		}
		c.To = spelled(other, c.To)
		return c, err
	case story.CastRename:
		if err == nil && other.Name != p.Name && nameKey(spelled(other, c.To)) == nameKey(c.To) {
			return c, story.Errorf(story.CodeInvalid, "“%s” is a name of %s; merge the two, or choose another.", c.To, other.Name)
		}
	case story.CastSplit:
		if len(p.Aliases) == 0 || nameKey(c.Name) != nameKey(typed) {
			return c, story.Errorf(story.CodeInvalid, "“%s” is not one of several names of %s; there is nothing to split off.", typed, p.Name)
		}
	default:
	}
	return c, nil
}

// spelled prefers the alias that was typed, which a lower spoiler limit may know before the full name.
func spelled(p story.Person, typed string) string {
	if alias := aliasOf(p, typed); alias != "" {
		return alias
	}
	return p.Name
}
