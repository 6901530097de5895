package story

// Facts is a question for the catalogue, about the stories in an Intent's scope.
type Facts struct{}
