// Builds only as a replacement inside the storyshelf module, whose bert
// package it imports.
module github.com/daulet/tokenizers

go 1.26.0
