package main

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"unicode"

	"github.com/kballard/go-shellquote"
	"github.com/urfave/cli/v2"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
)

// This file words the errors for a command line whose command or kind is missing or misspelled.

// commandError explains why the first argument is not a command.
func commandError(c *cli.Context) error {
	var names []string
	for _, command := range c.App.VisibleCommands() {
		names = append(names, command.Name)
	}
	first, list := c.Args().First(), "the commands are "+strings.Join(names, ", ")
	if _, err := catalog.Find(first); err == nil {
		return fmt.Errorf("a command must come before the kind of puzzle; try: %s", commandWith(1, "solve"))
	}
	if !c.Args().Present() {
		return fmt.Errorf("a command is missing; %s; see satpuzzle --help", list)
	}
	return fmt.Errorf("unknown command %s%s; %s", text.Quote(first), text.DidYouMean(first, names), list)
}

// kindAndRest splits the arguments after the KIND that leads them.
func kindAndRest(c *cli.Context) (*kind.Kind, []string, error) {
	k, err := catalog.Find(c.Args().First())
	if err != nil && !hasMisspelledKind(c) {
		if guess := guessKind(c); guess != nil {
			err = missingKind(c, guess)
		} else if !c.Args().Present() || !isWord(c.Args().First()) {
			err = fmt.Errorf("%s needs the kind of puzzle first, which is %s: %s",
				c.Command.Name, text.List(catalog.Names(), "or"), commandWith(2, "KIND"))
		}
	}
	return k, c.Args().Tail(), err
}

func missingKind(c *cli.Context, guess *kind.Kind) error {
	return fmt.Errorf("%s needs the kind of puzzle first; try: %s", c.Command.Name, commandWith(2, guess.Name))
}

func hasMisspelledKind(c *cli.Context) bool {
	return isWord(c.Args().First()) && text.DidYouMean(c.Args().First(), catalog.Names()) != ""
}

// isWord reports whether an argument may be meant as a name, and not as a puzzle or a file.
func isWord(arg string) bool { return strings.TrimFunc(arg, unicode.IsLetter) == "" && !isFile(arg) }

// guessKind returns the first kind that can parse the puzzle which the arguments give, or nil.
func guessKind(c *cli.Context) *kind.Kind {
	f, first := readFlags(c), c.Args().First()
	inputs := []string{first, strings.Join(c.Args().Slice(), " ")}
	if info, err := os.Stat(first); err == nil && info.Mode().IsRegular() { // Reading a pipe could block.
		content, _, _ := readText(c.Context, first) // A file that cannot be read gives no guess.
		inputs = []string{content}
		if f.Has("batch") {
			inputs = strings.SplitN(content, "\n", 10)
		}
	}
	for _, input := range inputs {
		for _, k := range catalog.Kinds {
			if _, err := k.Parser(&f.Settings)(input); err == nil {
				return k
			}
		}
	}
	return nil
}

// commandWith returns the user's command line with a word inserted, quoted for a shell.
func commandWith(index int, word string) string {
	return text.Shorten("satpuzzle "+shellquote.Join(slices.Concat(os.Args[1:index], []string{word}, os.Args[index:])...), 300)
}
