package main

import (
	"fmt"
	"slices"
	"strings"
)

// pure keeps backtracking out of the figures for SAT.
const pure = "--solver=gophersat"

var ownSolvers = []string{"gophersat", "backtrack"}

func (b bench) contestLimits() {
	var squares []string
	for input := range 450 {
		squares = append(squares, fmt.Sprint(1+input/10, input%10))
	}
	heading(solvingColumns...)
	b.solveEach(squares, "solve", "primes", pure).printSolving("every primes input")
	b.solveEach(b.boards(10, 16, 26, 10), "solve", "jigsaw", pure).printSolving("10×10, 16–26 letters")
	b.solveEach(b.boards(10, 15, 15, 100), "solve", "jigsaw", pure).printSolving("10×10, 15 letters")
	b.solveEach(b.boards(10, 2, 3, 50), "solve", "jigsaw", pure).printSolving("10×10, 2–3 letters")
	b.solveEach(sums(20, 199, 9), "solve", "alphametic", pure).printSolving("199 addends")
}

func (b bench) largerSquares() {
	heading(solvingColumns...)
	b.solveEach([]string{"16 1"}, "count", "primes", "--size=6", "--solver=backtrack").
		printSolving("all 23,269 of `16 1 --size 6`, backtrack")
	b.solveEach([]string{"23 1", "31 3", "35 7"}, "solve", "primes", "--size=7", "--limit=1").
		printSolving("one 7×7 square, no solver named")
}

func (b bench) expressions() {
	heading(solvingColumns...)
	for _, solver := range ownSolvers {
		b.solveEach(products(10, 1), "count", "alphametic", "--solver", solver).printSolving("`ABCD*EFGH=…`, " + solver)
		b.solveEach(products(10, 2), "count", "alphametic", "--solver", solver).printSolving("two products, " + solver)
		b.solveEach(workings(5), "solve", "alphametic", "--solver", solver).
			printSolving("long multiplication and division, " + solver)
	}
}

func (b bench) tenTimesTheSize() {
	heading(solvingColumns...)
	for _, side := range []int{10, 32} {
		b.solveEach(b.boards(side, 10*side, 10*side, 3), "solve", "jigsaw", pure).
			printSolving(fmt.Sprintf("%d pieces, %d colours", side*side, 10*side))
	}
	for _, addends := range []int{200, 2000} {
		b.solveEach(sums(10, addends, 9), "count", "alphametic", pure).printSolving(fmt.Sprint(addends, " addends"))
	}
	for _, lines := range []int{1000, 10_000} {
		batch := strings.Join(sums(lines, 2, 3), "\n")
		b.solveEach([]string{batch}, "solve", "alphametic", "--batch", pure).
			printSolving(fmt.Sprintf("a batch of %d lines", lines))
	}
}

func (b bench) counting() {
	heading(solvingColumns...)
	for _, solver := range ownSolvers {
		count := []string{"count", "--solver", solver}
		b.solveEach(b.boards(6, 5, 5, 5), append(count, "jigsaw")...).printSolving("6×6, 5 letters, " + solver)
		b.solveEach(b.boards(7, 7, 7, 5), append(count, "jigsaw")...).printSolving("7×7, 7 letters, " + solver)
		b.solveEach([]string{"BIG+CAT=LION"}, append(count, "alphametic", "--base", "16")...).
			printSolving("`BIG+CAT=LION` in base 16, " + solver)
	}
}

func (b bench) otherRules() {
	heading(solvingColumns...)
	headsAndTails, tetravex := []string{"--no-frame", "--match", "opposite"}, []string{"--no-frame", "--no-turn"}
	for _, solver := range ownSolvers {
		solve := []string{"solve", "jigsaw", "--solver", solver}
		b.solveEach(b.boards(3, 4, 4, 10, headsAndTails...), slices.Concat(solve, headsAndTails, []string{"--all"})...).
			printSolving("3×3 heads and tails, all assemblies, " + solver)
		b.solveEach(b.boards(6, 10, 10, 10, tetravex...), slices.Concat(solve, tetravex)...).
			printSolving("6×6 TetraVex, " + solver)
	}
}

func (b bench) authoring() {
	heading(spreadColumns...)
	generate := func(words, flags string) run {
		return b.run(words, strings.Fields("generate alphametic --words - "+flags)...)
	}
	triples, doublyTrue := generate(shortWords(60), "--addends 3"), generate(numberWords, "--addends 2-5 --repeats")
	series{triples}.printSpread("`generate` from 60 short words, three addends")
	series{doublyTrue}.printSpread(fmt.Sprintf("`generate` the %d doubly true sums of 27 number words",
		len(strings.Fields(doublyTrue.output))))
	series{b.run("", "generate", "alphametic", "--level", "easy")}.printSpread("`generate` ten easy sums of everyday words")
	b.runEach(slices.Repeat([]string{"SEND+MORE=MONEY"}, 5), "explain", "alphametic").printSpread("`explain` SEND+MORE=MONEY")
	for _, addends := range []int{2, 3} {
		unique := strings.Fields(generate(shortWords(120), fmt.Sprint("--limit 20 --addends ", addends)).output)
		b.runEach(unique, "explain", "alphametic").printSpread(fmt.Sprintf("`explain` generated sums of %d addends", addends))
	}
	b.run("SEND+MORE=MONEY", "encode", "alphametic", "--encoding", "textbook", "-o", b.program+".cnf")
	b.runEach(slices.Repeat([]string{"SEND+MORE=MONEY"}, 5), "audit", "alphametic", "--cnf", b.program+".cnf").
		printSpread("`audit` the textbook formula of SEND+MORE=MONEY")
	board := b.board(16, 16, 17, 1)
	export := append([]string{"encode", "jigsaw", "-o", b.program + ".cnf"}, innerPins(board)...)
	series{b.run(board, export...)}.printSpread("`encode` 16×16, 17 letters, five pins")
}

func (b bench) jobsAndShards() {
	const shards = 64
	board := b.board(6, 8, 6, 2)
	search := []string{"count", "jigsaw", "--solver", "backtrack"}
	heading("Work", "One job", "Two jobs", "Speed-up")
	var whole run
	for _, work := range []struct {
		name, input string
		args        []string
	}{
		{"`BIG+CAT=LION` in base 18, gophersat", "BIG+CAT=LION", []string{"count", "alphametic", "--base", "18", pure}},
		{"all assemblies of 6×8, 6 letters, backtrack", board, search},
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

// byLetters runs with no flags but a timeout. Each board beyond reach takes all of that, so those get fewer seeds.
func (b bench) byLetters() {
	heading("Letters", "Boards", "In 2 s and 256 MB", "In 10 s", "Answered by gophersat", "Median", "Peak memory")
	for _, letters := range []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 20, 26} {
		seeds := 20
		if letters > 7 && letters < 12 {
			seeds = 4
		}
		var runs series
		var inLimits, solved, bySAT int
		for _, board := range b.boards(10, letters, letters, seeds) {
			r := b.run(board, "solve", "jigsaw", "--timeout", "10", "--format", "json")
			runs = append(runs, r)
			if r.timedOut {
				continue
			}
			solved++
			if r.seconds <= 2 && r.megabytes <= 256_000_000>>20 {
				inLimits++
			}
			if strings.Contains(r.output, `"decided_by":"search"`) && !strings.Contains(r.output, `"backtrack"`) {
				bySAT++
			}
		}
		fmt.Printf("| %d | %d | %d | %d | %d | %.2f s | %d MiB |\n", letters, seeds, inLimits, solved, bySAT, runs.median(), runs.peak())
	}
}
