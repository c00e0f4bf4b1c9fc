package main

import (
	"fmt"
	"log"
	"math/big"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/random"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

func sums(count, addends, longest int) (puzzles []string) {
	for seed := range uint64(count) {
		puzzles = append(puzzles, testkit.PlantedSum(seed, addends, longest))
	}
	return puzzles
}

// products returns solvable puzzles of the form A*B=C or, with sides 2, A*B=C*D.
func products(count, sides int) (puzzles []string) {
	for seed := range uint64(count) {
		source := random.New(seed)
		spell := testkit.Cipher(source)
		word := func(x, y int) string { return spell(big.NewInt(int64(x * y))) }
		a, b, c, d := 11+source.Below(89), 11+source.Below(89), 11+source.Below(89), 11+source.Below(89)
		right := word(a*b, c*d)
		if sides == 2 {
			right = word(a, c) + "*" + word(b, d)
		}
		puzzles = append(puzzles, word(a, b)+"*"+word(c, d)+"="+right)
	}
	return puzzles
}

func (b bench) againstCPSAT() {
	heading("Work", "Puzzles", "gophersat", "backtrack", "CP-SAT", "gophersat against CP-SAT")
	for _, work := range []struct {
		name, command, kind string
		inputs              []string
	}{
		{"primes `23 3`, all squares", "count", "primes", []string{"23 3", "23 3", "23 3"}},
		{"10×10, 15–26 letters, one assembly", "solve", "jigsaw", b.boards(10, 15, 26, 2)},
		{"10×10, 2–3 letters, one assembly", "solve", "jigsaw", b.boards(10, 2, 3, 3)},
		{"3 addends, all solutions", "count", "alphametic", sums(20, 3, 9)},
		{"20 addends, all solutions", "count", "alphametic", sums(20, 20, 8)},
		{"199 addends, all solutions", "count", "alphametic", sums(10, 199, 9)},
	} {
		ours, theirs := b.runEach(work.inputs, work.command, work.kind), cpsat(work.kind, work.inputs)
		plain := b.runEach(work.inputs, work.command, work.kind, "--solver", "backtrack")
		fmt.Printf("| %s | %d | %.3f s%s | %.3f s%s | ", work.name, len(ours), ours.geometricMean(), ours.timeouts(), plain.geometricMean(), plain.timeouts())
		if theirs == nil {
			fmt.Println("not measured | |")
			continue
		}
		for i, r := range theirs {
			if work.command == "count" && !r.timedOut && !ours[i].timedOut && r.output+"\n" != ours[i].output {
				log.Fatalf("CP-SAT counts %s for %s, and satpuzzle %s", r.output, work.inputs[i], ours[i].output)
			}
		}
		fmt.Printf("%.3f s%s | %.1f× |\n", theirs.geometricMean(), theirs.timeouts(), theirs.geometricMean()/ours.geometricMean())
	}
}

func (b bench) contestLimits() {
	var squares []string
	for input := range 450 {
		squares = append(squares, fmt.Sprint(1+input/10, input%10))
	}
	heading(spreadColumns...)
	b.runEach(squares, "solve", "primes").printSpread("every primes input")
	b.runEach(b.boards(10, 16, 26, 10), "solve", "jigsaw").printSpread("10×10, 16–26 letters")
	b.runEach(b.boards(10, 15, 15, 40), "solve", "jigsaw").printSpread("10×10, 15 letters")
	b.runEach(b.boards(10, 2, 3, 50), "solve", "jigsaw").printSpread("10×10, 2–3 letters")
	b.runEach(sums(20, 199, 9), "solve", "alphametic").printSpread("199 addends")
}

func (b bench) expressions() {
	heading(spreadColumns...)
	for _, solver := range []string{"gophersat", "backtrack"} {
		b.runEach(products(10, 1), "count", "alphametic", "--solver", solver).printSpread("`ABCD*EFGH=…`, " + solver)
		b.runEach(products(10, 2), "count", "alphametic", "--solver", solver).printSpread("two products, " + solver)
	}
}

func (b bench) tenTimesTheSize() {
	heading(spreadColumns...)
	for _, side := range []int{10, 32} {
		b.runEach(b.boards(side, 10*side, 10*side, 3), "solve", "jigsaw").printSpread(fmt.Sprintf("%d pieces, %d colours", side*side, 10*side))
	}
	for _, addends := range []int{200, 2000} {
		b.runEach(sums(10, addends, 9), "count", "alphametic").printSpread(fmt.Sprint(addends, " addends"))
	}
	for _, lines := range []int{1000, 10_000} {
		batch := strings.Join(sums(lines, 2, 3), "\n")
		b.runEach([]string{batch}, "solve", "alphametic", "--batch").printSpread(fmt.Sprintf("a batch of %d lines", lines))
	}
	for _, limit := range []string{"3104", "31040"} {
		b.runEach([]string{"BIG+CAT=LION"}, "count", "alphametic", "--base", "16", "--limit", limit).printSpread(limit + " solutions of `BIG+CAT=LION` in base 16")
	}
	series{b.run(b.board(16, 16, 17, 1), "encode", "jigsaw", "-o", b.program+".cnf")}.printSpread("export of 16×16, 17 letters")
}

func (b bench) jobsAndShards() {
	const shards = 64
	board := b.board(8, 6, 6, 5)
	search := []string{"count", "jigsaw", "--solver", "backtrack"}
	heading("Work", "One job", "Two jobs", "Speed-up")
	var whole run
	for _, work := range []struct {
		name, input string
		args        []string
	}{
		{"`BIG+CAT=LION` in base 18, gophersat", "BIG+CAT=LION", []string{"count", "alphametic", "--base", "18"}},
		{"all assemblies of 8×6, 6 letters, backtrack", board, search},
	} {
		whole = b.run(work.input, work.args...)
		two := b.run(work.input, append(work.args, "--jobs", "2")...)
		fmt.Printf("| %s | %.1f s | %.1f s | %.2f× |\n", work.name, whole.seconds, two.seconds, whole.seconds/two.seconds)
	}
	var parts series
	for k := 1; k <= shards; k++ {
		parts = append(parts, b.run(board, append(search, "--shard", fmt.Sprintf("%d/%d", k, shards))...))
	}
	fmt.Printf("\nIn %d shards of that board, the slowest takes %.2f times the mean, and all together %.2f times the unsplit run.\n",
		shards, parts.slowest()*shards/parts.total(), parts.total()/whole.seconds)
}
