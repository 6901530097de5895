package layout_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"storyshelf/backend/ingest/extract/internal/pdf/layout"
)

func TestLargerTypeMakesHeadings(t *testing.T) {
	king, kingText := prose("king")
	cook, cookText := prose("cook")
	assert.Equal(t,
		[]string{"#The Harbour", "Jane Doe", "##Chapter 1\nEbb", kingText, "###Noon", cookText, "##The Turn of the Tide", cookText, "###Night", kingText},
		read([]layout.Page{
			page("####The Harbour", "", "", "###Jane Doe"),
			page("#Chapter 1", "", "##Ebb", "", king[0], king[1], "", "#Noon", "", cook[0], cook[1]),
			page("##The Turn of", "##the Tide", "", cook[0], cook[1], "", "#Night", "", king[0], king[1]),
		}))
}

func TestBookmarksMakeHeadings(t *testing.T) {
	king, kingText := prose("king")
	cook, cookText := prose("cook")
	pages := []layout.Page{
		page("##The Harbour", "", "EBB", "", king[0], king[1]),
		page(cook[0], cook[1], "", "Chapter 2", "", "Slack", "", king[0], king[1]),
		page(cook[0], cook[1]),
	}
	assert.Equal(t,
		[]string{"#The Harbour", "##EBB", kingText, cookText, "##Chapter 2: Slack", kingText, "###Flood", cookText},
		read(pages,
			layout.Bookmark{Title: "Cover"},
			layout.Bookmark{Title: "Ebb"},
			layout.Bookmark{Title: "Chapter 2: Slack", Page: 1},
			layout.Bookmark{Title: "Flood", Page: 2, Depth: 1},
			layout.Bookmark{Title: "Nowhere", Page: -1},
		))
	assert.Equal(t, read(pages), read(pages, layout.Bookmark{Title: "Page 2", Page: 1}, layout.Bookmark{Title: "scan3.jpg", Page: 2}))
}
