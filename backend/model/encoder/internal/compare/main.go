// Compare is the Go half of build/reference/encoder_compare.py. It converts two
// checkpoints, then answers each JSON request on standard input with one line.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/daulet/tokenizers"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/convert/onnx"
	"storyshelf/backend/model/encoder"
	"storyshelf/backend/story"
)

type request struct {
	Do       string // "embed", "score" or "tokenize"
	Question string
	Texts    []string
}

type reply struct {
	Values  any     `json:"values"`
	Seconds float64 `json:"seconds"`
}

func main() {
	lib := flag.String("lib", "", "folder of ONNX Runtime")
	embedder := flag.String("embedder", "", "checkpoint of the embedder")
	reranker := flag.String("reranker", "", "checkpoint of the reranker")
	out := flag.String("out", "", "folder for the converted models")
	threads := flag.Int("threads", 1, "threads to run on")
	flag.Parse()
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}

	ctx := context.Background()
	embedderDir, rerankerDir := filepath.Join(*out, filepath.Base(*embedder)), filepath.Join(*out, filepath.Base(*reranker))
	check(onnx.Convert(ctx, *embedder, embedderDir, story.PoolMean))
	check(onnx.Convert(ctx, *reranker, rerankerDir, story.PoolMean))
	runtime, err := encoder.Open(*lib, *threads)
	check(err)
	e, err := runtime.Embedder(embedderDir, encoder.Prefixes{})
	check(err)
	r, err := runtime.Reranker(rerankerDir)
	check(err)
	vocabulary, err := os.ReadFile(filepath.Join(embedderDir, bert.TokenizerFile))
	check(err)
	tokenizer, err := tokenizers.FromBytes(vocabulary)
	check(err)

	for requests := json.NewDecoder(os.Stdin); requests.More(); {
		var req request
		check(requests.Decode(&req))
		var values any
		start := time.Now()
		switch req.Do {
		case "embed":
			values, err = e.EmbedPassages(ctx, req.Texts)
		case "score":
			values, err = r.Score(ctx, req.Question, req.Texts)
		case "tokenize":
			values = tokenize(tokenizer, req.Texts)
		}
		check(err)
		check(json.NewEncoder(os.Stdout).Encode(reply{Values: values, Seconds: time.Since(start).Seconds()}))
	}
	check(runtime.Close())
}

func tokenize(tokenizer *tokenizers.Tokenizer, texts []string) [][]uint32 {
	ids := make([][]uint32, len(texts))
	for i, text := range texts {
		ids[i] = tokenizer.EncodeWithOptions(text, true).IDs
	}
	return ids
}
