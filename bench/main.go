// Bench builds the satpuzzle command and times it on generated puzzles. Each time covers a whole
// process, including its start.
//
//	go run ./bench [SECTION...]
//
// Run it from the root of the repository. It prints its results as Markdown, for all sections or
// for those that are named. The section "peers" compares satpuzzle with other solvers: with
// MiniZinc and Gecode if minizinc is on the PATH, and with OR-Tools CP-SAT if the environment
// variable CPSAT_PYTHON names a Python interpreter that has it.
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
)

var sections = []struct {
	name    string
	measure func(bench)
}{
	{"peers", bench.againstPeers},
	{"contest", bench.contestLimits},
	{"letters", bench.byLetters},
	{"counting", bench.counting},
	{"squares", bench.largerSquares},
	{"expressions", bench.expressions},
	{"rules", bench.otherRules},
	{"authoring", bench.authoring},
	{"scale", bench.tenTimesTheSize},
	{"parallel", bench.jobsAndShards},
}

func main() {
	log.SetFlags(0)
	var names []string
	for _, section := range sections {
		names = append(names, section.name)
	}
	for _, wanted := range os.Args[1:] {
		if !slices.Contains(names, wanted) {
			log.Fatalf("unknown section %q; the sections are %v", wanted, names)
		}
	}
	dir, err := os.MkdirTemp("", "satpuzzle-bench-")
	check(err)
	b := bench{filepath.Join(dir, "satpuzzle")}
	build := exec.Command("go", "build", "-o", b.program, "./cmd/satpuzzle")
	build.Stderr = os.Stderr
	check(build.Run())
	for _, section := range sections {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], section.name) {
			fmt.Printf("\n## %s\n\n", section.name)
			section.measure(b)
		}
	}
	check(os.RemoveAll(dir))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
