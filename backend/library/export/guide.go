package export

import (
	"storyshelf/backend/story"
)

// GuideMarkdown returns a story's guide, with its characters.
func GuideMarkdown(guide story.Guide, people []story.Person) string {
	var p page
	p.add("# A guide to " + plain(guide.Title))
	p.add(plain(story.Told(guide.Pitch)))
	p.retelling("## The story so far", guide.SoFar)
	p.retelling("## Synopsis", guide.Synopsis)
	for i, chapter := range guide.Outline {
		if i == 0 {
			p.add("## Outline")
		}
		if chapter.Heading != "" {
			p.add("### " + plain(chapter.Heading))
		}
		p.add(plain(story.Told(chapter.Sentences)))
	}
	heading := "## Who is who"
	for _, person := range people {
		if person.Hidden {
			continue
		}
		p.add(heading)
		heading = ""
		p.add("### " + plain(person.Name))
		if person.Who != nil {
			p.add(plain(person.Who.Text))
		}
		p.add(plain(story.Told(person.Deeds)))
	}
	p.add("---")
	for _, note := range append([]string{guide.Coverage.OfNotes()}, guide.Notes...) {
		p.add(plain(note))
	}
	return p.String()
}

func (p *page) retelling(heading string, sentences []story.Claim) {
	if len(sentences) > 0 {
		p.add(heading)
	}
	for _, paragraph := range story.Paragraphs(sentences) {
		p.add(plain(story.Told(paragraph)))
	}
}
