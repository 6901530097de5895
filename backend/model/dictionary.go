package model

import "storyshelf/backend/model/bert"

// Dictionary returns the common words of English. They are the reranker's, since the embedder may be any.
func (e Encoders) Dictionary() (bert.Dictionary, error) {
	reranker, err := e.loadReranker()
	if err != nil {
		return bert.Dictionary{}, err
	}
	return reranker.Dictionary(), nil
}
