// Package survival holds only tests. They run the real commands in real processes, on Linux,
// and show that Storyshelf works offline, keeps to itself, and loses nothing when things go wrong.
//
// Chance is seeded, and each test logs its seed. For a longer run:
//
//	go test -tags ORT,webkit2_41 -timeout 1h -v ./backend/lab/survival -rounds 10 -tune -questions 500 [-seed N]
package survival
