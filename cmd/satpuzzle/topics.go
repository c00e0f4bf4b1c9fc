package main

import (
	"fmt"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/kind/catalog"
	"github.com/satpuzzle/satpuzzle/sat"
)

// A topic is a help page that belongs to no single command or puzzle.
type topic struct {
	name, usage string
	page        helpPage
}

func topics() []topic {
	return []topic{
		{"solvers", "the solvers that --solver can choose", solversPage()},
		{"encodings", "the ways to turn a puzzle into a formula, for --encoding", encodingsPage()},
		{"exit-codes", "what each exit code means", exitCodesPage()},
	}
}

func solversPage() helpPage {
	return helpPage{
		Summary: "The flag --solver chooses how a puzzle is solved.",
		Description: `A SAT solver works on a Boolean formula that satpuzzle builds from the puzzle. Backtracking works on
the puzzle itself: it tries one value after another, and steps back from each dead end.`,
		Examples: "  $ satpuzzle count primes 11 1 --solver backtrack\n  3",
		Sections: []helpSection{
			{"Built-in solvers", []helpRow{
				{"auto", "start with gophersat, and let backtracking join in after half a second; this is the default of solve and count"},
				{"gophersat", "a modern SAT solver, which learns a clause from each conflict (CDCL); " +
					"this is the default with --encoding, --proof or --shard"},
				{"backtrack", "backtracking that is tuned for the kind of puzzle"},
				{"naive", "the simple backtracking of the textbooks, for comparison"},
				{"dpll", "the simple SAT solver of the textbooks, which learns nothing, for comparison"},
				{"race", "run gophersat and backtrack side by side, and take the first answer"},
			}},
			{"External solvers", []helpRow{
				{"NAME", "one of these SAT solvers, which you must install yourself: " + strings.Join(sat.Names(), ", ")},
				{"'COMMAND ARGUMENT...'", "any other SAT solver; it gets the path of a DIMACS file as its last argument, " +
					"and must print its result in the format of the SAT competitions"},
			}},
		},
	}
}

func encodingsPage() helpPage {
	names := helpSection{"Encodings for every puzzle", []helpRow{
		{"auto", "choose one of the tuned encodings to suit the puzzle"},
		{"textbook", "state the rules and nothing else; this is the easiest to read, but slower to solve"},
	}}
	tuned := helpSection{Title: "Tuned encodings"}
	for _, k := range catalog.Kinds {
		tuned.Rows = append(tuned.Rows, helpRow{"for " + k.Name, strings.Join(namesOf(k.Encodings), ", ")})
	}
	return helpPage{
		Summary: "The flag --encoding chooses how a puzzle is turned into a Boolean formula.",
		Description: `All encodings of a puzzle have the same solutions, but they differ in size and in how fast a SAT
solver solves them. Modifiers may follow the name of an encoding, each after a plus sign.`,
		Examples: "  $ satpuzzle count alphametic TWO+TWO=FOUR --encoding columns+unpruned+ladder\n  7",
		Sections: []helpSection{names, tuned, {"Modifiers", []helpRow{
			{"+unpruned", "do not rule out impossible values before building the formula"},
			{"+minimal", "leave out the redundant clauses, which only help the solver"},
			{"+pairwise", `encode "at most one of these is true" with a clause for each pair`},
			{"+ladder", `encode "at most one" with a chain of auxiliary variables`},
			{"+product", `encode "at most one" with auxiliary variables for the rows and columns of a grid`},
		}}},
		SeeAlso: "The manual's page docs/encodings.md explains each encoding.",
	}
}

func exitCodesPage() helpPage {
	row := func(code exitCode, meaning string) helpRow { return helpRow{fmt.Sprint(int(code)), meaning} }
	return helpPage{
		Summary: "The exit code tells a script how a command ended.",
		Sections: []helpSection{{"Exit codes", []helpRow{
			row(exitAnswer, `The command gave an answer. "No solution" is an answer too.`),
			row(exitRejected, "Something that you asked to have checked is wrong: check rejected an answer, "+
				"audit or trace found a bug, or compare found a wrong answer or a disagreement."),
			row(exitBadInput, "The command line or the input is not valid, or a solver is not installed."),
			row(exitFailed, "A solver failed or gave a wrong answer, or the reference answer in --jury is wrong."),
			row(exitUndecided, "The puzzle is undecided: the time ran out, a solver gave up, shards are missing, "+
				"or a formula of your own gave no solution."),
			row(exitInterrupted, "The command was interrupted, for example by Ctrl-C."),
			row(exitBrokenPipe, "Standard output was closed, for example by head."),
		}}},
	}
}
