//go:build unix

package cli

// JoinTerminal has nothing to do: a program inherits its terminal.
func JoinTerminal() {}
