package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"
)

// A workload is one family of puzzles, which satpuzzle and its peers all get.
type workload struct {
	name, kind string
	inputs     []string
	// findsOne asks for any one solution instead of all.
	findsOne bool
	// side is that of a prime square, if it is not 5.
	side int
}

func (b bench) againstPeers() {
	heading("Work", "Puzzles", "gophersat", "backtrack", "MiniZinc with Gecode", "Gecode alone", "CP-SAT", "Against the stronger peer")
	for _, w := range []workload{
		{name: "all 5×5 prime squares", kind: "primes", inputs: []string{"23 3", "19 7", "25 1"}},
		{name: "one 6×6 prime square", kind: "primes", inputs: []string{"16 1", "22 3", "28 5"}, findsOne: true, side: 6},
		{name: "a 10×10 board of 15 letters", kind: "jigsaw", inputs: b.boards(10, 15, 15, 12), findsOne: true},
		{name: "a 10×10 board of 16–20 letters", kind: "jigsaw", inputs: b.beyondPruning(b.boards(10, 16, 20, 2)), findsOne: true},
		{name: "a 10×10 board of 2–3 letters", kind: "jigsaw", inputs: b.boards(10, 2, 3, 2), findsOne: true},
		{name: "a 7×7 board of 7 letters", kind: "jigsaw", inputs: b.boards(7, 7, 7, 8), findsOne: true},
		{name: "all solutions, 3 addends", kind: "alphametic", inputs: sums(20, 3, 9)},
		{name: "all solutions, 20 addends", kind: "alphametic", inputs: sums(20, 20, 8)},
		{name: "all solutions, 199 addends", kind: "alphametic", inputs: sums(10, 199, 9)},
	} {
		ours, backtrack := b.count(w, pure), b.count(w, "--solver=backtrack")
		miniZinc, gecodeAlone := b.gecode(w)
		cpSAT := cpsat(w)
		var peerTimes []float64
		for _, peer := range []series{miniZinc, cpSAT} {
			if peer != nil {
				mustAgree(w, ours, peer)
				peerTimes = append(peerTimes, peer.geometricMean())
			}
		}
		ratio := ""
		if peerTimes != nil {
			ratio = fmt.Sprintf("%.1f×", slices.Min(peerTimes)/ours.geometricMean())
		}
		puzzles := fmt.Sprint(len(ours))
		if pruned := len(ours) - ours.searched(); pruned > 0 {
			puzzles += fmt.Sprintf(" (%d by pruning)", pruned)
		}
		fmt.Printf("| %s | %s | %s | %s | %s | %s | %s | %s |\n",
			w.name, puzzles, ours.mean(), backtrack.mean(), miniZinc.mean(), gecodeAlone.mean(), cpSAT.mean(), ratio)
	}
}

func (b bench) count(w workload, solver string) series {
	args := []string{"count", w.kind, solver}
	if w.findsOne {
		args = append(args, "--limit=1")
	}
	if w.side != 0 {
		args = append(args, fmt.Sprint("--size=", w.side))
	}
	return b.solveEach(w.inputs, args...)
}

// mustAgree stops the benchmark if a peer counts differently, since its model would then be wrong.
func mustAgree(w workload, ours, peer series) {
	for i, r := range peer {
		if !r.timedOut && !ours[i].timedOut && r.output+"\n" != ours[i].output {
			log.Fatalf("a peer counts %s for %s, and satpuzzle %s", r.output, w.inputs[i], ours[i].output)
		}
	}
}

// cpsat returns CP-SAT's count and its solver time alone, or nothing without it.
func cpsat(w workload) (runs series) {
	python := os.Getenv("CPSAT_PYTHON")
	if python == "" {
		return nil
	}
	inputs := slices.Clone(w.inputs)
	for i := range inputs {
		if w.side != 0 {
			inputs[i] += fmt.Sprint(" ", w.side)
		}
	}
	cmd := exec.Command(python, "bench/cpsat.py", w.kind, patience)
	cmd.Stdin, cmd.Stderr = strings.NewReader(strings.Join(inputs, "\f")), os.Stderr
	output, err := cmd.Output()
	check(err)
	for line := range strings.Lines(string(output)) {
		var r run
		_, err := fmt.Sscan(line, &r.output, &r.seconds)
		check(err)
		r.timedOut = r.output == "undecided"
		runs = append(runs, r)
	}
	return runs
}
