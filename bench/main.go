// Bench measures the satpuzzle command, as a whole process, on generated inputs.
//
//	go run ./bench [SECTION...]
//
// Run it from the top of the project. It prints Markdown. The section "peers" also measures
// MiniZinc with Gecode if minizinc is on the PATH, and OR-Tools CP-SAT if CPSAT_PYTHON names a
// Python that has it.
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
