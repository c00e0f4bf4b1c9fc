package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// helpExample matches a command after "$ ", and the output that is shown below it.
var helpExample = regexp.MustCompile(`(?m)^  \$ (.*)\n((?:  [^$#\n].*\n)*)`)

// exampleFiles makes the files that the examples leave to the reader.
const exampleFiles = `
printf '%s\n' TO+GO=OUT TWO+TWO=FOUR >sums.txt
printf '%s\n' send more money >words.txt
mkdir boards; cp board.txt boards
satpuzzle encode alphametic SEND+MORE=MONEY -o mine.cnf
script() { printf '#!/bin/sh\n%s\n' "$2" >"$1"; chmod +x "$1"; }
script my-encoder 'satpuzzle encode jigsaw'
script my-program 'satpuzzle solve primes --solver backtrack'
`

func helpOf(t *testing.T, args ...string) string {
	t.Helper()
	return string(testkit.Must(exec.Command("satpuzzle", args...).Output())(t))
}

func TestTheExamplesInTheHelpWork(t *testing.T) {
	testkit.Need(t, "bash")
	board := helpExample.FindStringSubmatch(helpOf(t, "help", "jigsaw"))[2] // The first example is "cat board.txt".
	for _, name := range append(helpNames(), "help") {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			testkit.Must(0, os.WriteFile(filepath.Join(folder, "board.txt"), []byte(board), 0o644))(t)
			runBlock(t, folder, exampleFiles, false)
			examples := helpExample.FindAllStringSubmatch(helpOf(t, "help", name), -1)
			if examples == nil && name != "exit-codes" {
				t.Error("the page has no example")
			}
			for _, example := range examples {
				command := "set +o pipefail; " + example[1] // SAT solvers exit with 10 or 20.
				output := regexp.MustCompile(`(?m)^  `).ReplaceAllString(example[2], "")
				switch {
				case strings.Contains(command, "~/"), strings.Contains(command, "cadical") && !testkit.Must(testkit.Have("cadical"))(t):
				case strings.HasPrefix(example[1], "cat "):
				case output == "":
					runBlock(t, folder, command, false)
				default:
					runBlock(t, folder, "$ "+command+"\n"+output, true)
				}
			}
		})
	}
}

func TestEveryHelpPageFitsItsWidth(t *testing.T) {
	for _, name := range append(helpNames(), "help") {
		for _, kind := range append(catalog.Names(), "") {
			page := helpOf(t, "help", name, kind)
			for line := range strings.SplitSeq(page, "\n") {
				if text.Width(line) > helpWidth || page == "" {
					t.Errorf("help %s %s is empty or too wide: %s", name, kind, line)
				}
			}
		}
	}
}

func TestHelpAndCompletionHaveTheSameFlags(t *testing.T) {
	for _, c := range commands {
		if c.build().Hidden {
			continue
		}
		listed := append(regexp.MustCompile(`(?m)^  --[\w-]+`).FindAllString(helpOf(t, c.name, "--help"), -1), "  --help")
		listed = slices.Compact(slices.Sorted(slices.Values(strings.Fields(strings.Join(listed, "")))))
		offered := slices.Sorted(slices.Values(strings.Fields(helpOf(t, c.name, "-", completionFlag))))
		if !slices.Equal(listed, offered) {
			t.Errorf("%s: the help has %v, but completion offers %v", c.name, listed, offered)
		}
	}
}
