package story

// The names in an exported library, which is known by the first.
const (
	ManifestName    = "storyshelf.json"
	ExportedStories = "stories"
	ExportedChats   = "chats"
	ExportedTags    = "tags.csv"
)

// Exported tells what an export of the library holds.
type Exported struct {
	Path    string `json:"path"`
	Stories int    `json:"stories"`
	Chats   int    `json:"chats"`
}
