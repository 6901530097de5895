package story

// ManifestName is the file by which an exported library is known.
const ManifestName = "storyshelf.json"

// Exported tells what an export of the library holds.
type Exported struct {
	Path    string `json:"path"`
	Stories int    `json:"stories"`
	Chats   int    `json:"chats"`
}
