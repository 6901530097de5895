// Comparereader is the Go half of build/reference/reader_compare.py. It answers
// each JSON request on standard input with one line.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"
	"time"

	"storyshelf/backend/model/bert"
	"storyshelf/backend/model/bpe"
	"storyshelf/backend/model/encoder"
	"storyshelf/backend/story"
)

type request struct{ Question, Passage string }

type reply struct {
	Tokens  []bpe.Token `json:"tokens"` // of the passage as it is
	Pick    story.Pick  `json:"pick"`
	Seconds float64     `json:"seconds"`
}

func main() {
	lib := flag.String("lib", "", "folder of ONNX Runtime")
	dir := flag.String("reader", "", "folder of the installed reader")
	flag.Parse()
	check := func(err error) {
		if err != nil {
			log.Fatal(err)
		}
	}

	runtime, err := encoder.Open(*lib, 1)
	check(err)
	reader, err := runtime.Reader(*dir)
	check(err)
	vocabulary, err := os.ReadFile(filepath.Join(*dir, bert.TokenizerFile))
	check(err)
	tokenizer, err := bpe.Parse(vocabulary)
	check(err)

	for requests := json.NewDecoder(os.Stdin); requests.More(); {
		var req request
		check(requests.Decode(&req))
		start := time.Now()
		picks, err := reader.Read(context.Background(), req.Question, []string{req.Passage})
		check(err)
		seconds := time.Since(start).Seconds()
		check(json.NewEncoder(os.Stdout).Encode(reply{Tokens: tokenizer.Encode(req.Passage), Pick: picks[0], Seconds: seconds}))
	}
	check(runtime.Close())
}
