package story

// Person is a character's page, made only from the text that may be told.
type Person struct {
	Character
	// Who is the story's own sentence that best says who they are, if any does.
	Who *Claim `json:"who,omitempty"`
	// Chapters counts their mentions in each chapter that may be told, from the first.
	Chapters []int `json:"chapters"`
	// With are those who are most often named near them, the closest first.
	With []Companion `json:"with"`
	// Deeds are the sentences of the guide's notes that tell of them, in story order.
	Deeds  []Claim `json:"deeds"`
	Hidden bool    `json:"hidden,omitempty"`
	// Corrections are those that shaped this page, oldest first. Each can be sent back with Undo set.
	Corrections []CastCorrection `json:"corrections,omitempty"`
}

// Companion is somebody who appears with a Person.
type Companion struct {
	Name string `json:"name"`
	// Scenes counts the stretches of a chapter, of about 300 words, that name both.
	Scenes int `json:"scenes"`
}
