package main

import "testing"

const shownCarries = `[...document.querySelectorAll(".pane")].map(pane =>
	[...pane.querySelectorAll(".carries td")].map(e => e.textContent).filter(text => text.includes("=")).join(" ")).join("|")`

func TestWatchExplainsADeadEndOfDPLL(t *testing.T) {
	b := newTab(t)
	b.resize(laptop, "light")
	b.load(link("puzzle", send, "view", "trace", "solvers", "naive,dpll", "at", "6"))
	b.press("✗ This clause cannot be satisfied: column 3 carries 0 or 1")
	b.sees("What led to dead end 2", "guessed that S is 3", "M is not 0", "So column 3 does not carry 0", "So column 3 does not carry 1")
	b.want("true", `document.querySelector(".chain .lines").getBoundingClientRect().bottom <= innerHeight`)
	b.press("Step forward")
	b.sees("Step 7 ")
	b.lacks("What led to")
	b.choose("Second solver", "gophersat")
	b.press("Back to the start")
	b.sees("Step 0 ")
	b.press("Step forward")
	b.press("Learned 1")
	b.sees("Why clause 1 holds", "So M is 1")
	b.lacks("settled already")
}

func TestWatchShowsOnlyTheCarriesThatASolverKnows(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", "TO+GO=OUT", "view", "trace", "solvers", "naive,backtrack", "at", "2"))
	b.sees("Step 2 ")
	b.want("|", shownCarries)
	b.choose("Second solver", "dpll")
	b.enter("Go to step", "8")
	b.sees("Step 8 ")
	b.want("|c₂=1 c₁=0", shownCarries)
	b.load(link("puzzle", send, "view", "trace", "solvers", "naive,dpll", "at", "0"))
	b.want("|c₄=1", shownCarries) // Hints can deduce more, but unit propagation cannot.
}

func TestWatchTakesAnOrderForAPrimeSquare(t *testing.T) {
	const firstCells = `[...document.querySelectorAll(".pane")].map(pane =>
		[...pane.querySelectorAll(".depths th")].slice(0, 2).map(e => e.textContent).join(" ")).join("|")`
	b := newTab(t)
	b.load(link("kind", "primes", "puzzle", "any 1", "flags", "size=2", "view", "trace", "solvers", "backtrack,backtrack", "at", "0"))
	b.sees("Every digit of the bottom row")
	b.choose("Order of the first", "rows")
	b.choose("Order of the second", "columns")
	b.want("r1c1 r1c2|r1c1 r2c1", firstCells)
	b.choose("Order of the second", "#")
	b.focus("Type or paste a grid")
	b.want(" 1  3\n 2  4\n", "document.activeElement.value")
	b.enter("Type or paste a grid", "1 2\n2 x")
	b.sees("line 2", "is not a cell number")
	b.enter("Type or paste a grid", "4, 3\n2, 1")
	b.want("r1c1 r1c2|r2c2 r2c1", firstCells)
	b.reload()
	b.want("r1c1 r1c2|r2c2 r2c1", firstCells)
	b.load(link("puzzle", send, "view", "trace", "solvers", "backtrack,naive", "order1", "rows", "at", "1"))
	b.sees("Try S=1.")
	b.lacks("Order")
}

func TestWatchSaysTileStepsInWords(t *testing.T) {
	const board = "1 3\n1 0 a 0 0\n2 a 0 b 0\n3 0 0 0 b"
	b := newTab(t)
	b.load(link("kind", "jigsaw", "puzzle", board, "view", "trace", "solvers", "naive,dpll", "at", "2"))
	b.sees("Try tile 2 in row 1, column 2 (turned 270° clockwise).", "forces tile ")
	b.lacks("@")
	b.press("Step forward")
	b.sees("✓ Solution: every tile is laid")
	b.lacks(" / ")
}
