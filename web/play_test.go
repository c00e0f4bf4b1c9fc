package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

const entries = `[...document.querySelectorAll(".paper input")].map(e => e.value || "_").join("")`

func TestPlay(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send, "view", "play"))
	b.enter("E in row 1", "4")
	b.want("_4_____4___4_", entries)
	b.enter("N in row 3", "4")
	b.sees("E and N cannot share the digit 4")
	b.press("Undo")
	b.want("_4_____4___4_", entries)
	b.press("Hint")
	b.sees("Your E = 4 is taken out", "Suppose E = 4", "1 of ")
	b.want("4", `document.querySelector(".supposed input[aria-label^=E]").value`)
	for b.lacks("So E is not 4"); b.eval(`document.getElementById("button-Next-line").ariaDisabled`) != "true"; {
		b.press("Next line")
	}
	b.sees("So E is not 4")
	b.want("button-Next-line", "document.activeElement.id")
	b.want("_____________", entries)
	b.press("Hint")
	b.want("____1___1____", entries)
	b.reload()
	b.want("____1___1____", entries)
	for hints := 3; !strings.Contains(b.text(), "Solved"); hints++ {
		b.press("Hint")
		b.sees(fmt.Sprint("Hint ", hints))
	}
	b.want("9567108510652", entries)

	b.choose("Level", "medium")
	b.press("New puzzle")
	b.await("a new puzzle", func() bool { return b.eval("puzzle.value") != send })
	testkit.WantRemark(t, "the new puzzle", command(t, b.eval("puzzle.value"), "explain", "alphametic"), "Level: medium")
}

func TestTheGridForgetsAWithdrawnGuess(t *testing.T) {
	const grid = `document.querySelector(".grid").innerText`
	b := newTab(t)
	b.load(link("puzzle", "TWO+TWO=FOUR", "view", "play"))
	b.rests()
	atFirst := b.eval(grid)
	b.enter("O in row 1", "4")
	for hints := 1; hints <= 3; hints++ {
		b.press("Hint")
		b.sees(fmt.Sprint("Hint ", hints))
	}
	b.focus("O in row 1")
	b.key("Backspace", 8, "")
	b.want("__________", entries)
	b.want(atFirst, grid)
	b.sees("Hint 1 relied on O = 4, so it and the 2 later hints are taken back")
}

func TestADigitCanBeTypedOverTheSameSupposedDigit(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send, "view", "play", "moves", "E=4,h"))
	b.want("4", `document.querySelector(".supposed input[aria-label^=E]")?.value`)
	b.enter("E in row 1", "4")
	b.want("true", `location.hash.endsWith("E%3D4") && !document.querySelector(".supposed")`)
	b.want("_4_____4___4_", entries)
}

func TestArrowsCluesAndCarries(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send+";D=7", "view", "play"))
	b.focus("N in row 1")
	b.key("ArrowDown", 40, "")
	b.want("R in row 2 numeric", `document.activeElement.ariaLabel + " " + document.activeElement.inputMode`)
	b.key("ArrowRight", 39, "")
	b.key("ArrowUp", 38, "")
	b.key("Backspace", 8, "")
	b.want("D in row 1: 7", `document.activeElement.ariaLabel + ": " + document.activeElement.value`)
	b.press("Hint")
	b.sees("c₄=1 c₃ c₂ c₁")
}

func TestPlayTiles(t *testing.T) {
	b := newTab(t)
	b.resize(laptop, "light")
	b.load(link("kind", "jigsaw", "view", "play", "puzzle", "2 2\n1 0 a b 0\n2 0 0 c a\n3 b d 0 0\n4 c 0 0 d"))
	b.press("Loose tile 1")
	b.press("r1c1: empty")
	b.focus("r1c1: tile 1")
	b.drag("Loose tile 3", "r1c2: empty")
	b.sees("The top edge of r1c2 is on the rim")
	b.focus("r1c2: tile 3")
	b.types("r")
	b.focus("r1c2: tile 3, clockwise from the top 0 b d 0")
	b.drag("r1c2", "r1c2") // a tap picks it, and another turns it
	b.drag("r1c2", "r1c2")
	b.sees("On the seam between r1c1 and r1c2, a meets d")
	b.want("r1c1", `document.querySelector(".clash-right")?.ariaLabel.slice(0, 4)`)
	b.press("Undo")
	b.focus("r1c2: tile 3, clockwise from the top 0 b d 0")
	b.press("Hint")
	b.sees("Your tile 3 in r1c2 is taken out", "No solution has tile 3 in r1c2 placed like that")
	b.press("Hint")
	b.sees("Only one tile fits r1c2, which needs a at the left: tile 2", "Edges that touch must be the same")
	b.want("r1c2", `document.querySelector(".hinted").ariaLabel.slice(0, 4)`)
	b.focus("r1c1")
	b.key("ArrowRight", 39, "")
	b.key("Delete", 46, "")
	b.focus("Loose tile 2")
	for hints := 3; hints <= 5; hints++ {
		b.press("Hint")
		b.sees(fmt.Sprint("Hint ", hints))
	}
	b.sees("Solved")
	b.press("New puzzle")
	b.focus("Loose tile 12")
	b.press("Solve")
	b.press("Show it anyway")
	b.sees("1 solution")
	b.press("Explain")
	b.sees("exactly one solution")
	b.open("#kind=jigsaw&view=explain&flags=")
	b.sees("exactly one solution, apart from turns")
	b.lacks("Here are two")
}

func TestTilesByTouch(t *testing.T) {
	const held = `document.querySelectorAll("[aria-pressed=true]").length`
	b := newTab(t)
	b.resize(phone, "light")
	b.call("Emulation.setTouchEmulationEnabled", args{"enabled": true})
	b.load(link("kind", "jigsaw", "view", "play"))
	from, to := b.middleOf("Loose tile 1,"), b.middleOf("r1c3")
	b.touch(from, [2]float64{from[0] + 40, from[1]}, to) // it starts sideways
	b.focus("r1c3: tile 1,")
	b.want("0", held)

	at := b.middleOf("Loose tile 3,")
	b.touch(at, [2]float64{at[0] + 8, at[1]})
	b.want("1", held)
	b.focus("Loose tile 3,")
	b.key("Escape", 27, "")
	b.want("0", held)

	from, to = b.middleOf("r1c3"), b.middleOf("r3c3")
	b.touch(from, [2]float64{from[0], from[1] + 30}, to) // A laid tile is dragged straight down, without a tap first.
	b.focus("r3c3: tile 1,")
}

const shared = `document.querySelector(".notice input")?.value.split("#")[1]`

func TestSharingGivesNothingAway(t *testing.T) {
	const bare = "v=2&kind=alphametic&puzzle=TO%2BGO%3DOUT&view=play"
	b := newTab(t)
	b.load(link("puzzle", "TO+GO=OUT# 21+81", "view", "play", "moves", "O=1", "sheet", send, "part", "key", "step", "3"))
	b.rests()
	b.press("Share")
	b.want(bare, shared)
	b.press("Include my position")
	b.want(bare+"&moves=O%3D1", shared)
	b.load("#" + bare)
	for _, view := range []string{"Solve", "Explain", "Watch", "Formula", "Audit"} {
		b.press(view)
		b.sees("gives the solution away")
		b.lacks("21+81")
	}
	b.press("Worksheet")
	b.press("Print the key")
	b.sees("gives the solution away")
	b.press("Back to the sheet")
	b.sees("Name")
	b.press("Solve")
	b.press("Show it anyway")
	b.sees("21+81=102")
}
