package main

import (
	"strings"
	"testing"
)

const sheet = `document.querySelector(".printable > div")?.shadowRoot.lastElementChild.innerText`

func TestWorksheet(t *testing.T) {
	b := newTab(t)
	b.load(link("view", "worksheet"))
	b.enter("Your own words", "SEND MORE MONEY")
	b.sees("The sheet has 1 puzzle.", "a longer list gives more", "Name", "M O N E Y")
	b.press("Paste my own")
	b.enter("Your puzzles", "A+B=C\nTO+GO=OUT")
	b.sees("Line 1: the puzzle has several solutions", "It is left out", "O U T")
	b.enter("Title", "<b>Week</b> 3")
	b.sees("<b>Week</b> 3 Name")

	b.eval(`print = () => printed = ` + sheet)
	b.enter("Your puzzles", "EAT+THAT=APPLE")
	b.press("Print the key")
	b.want("true", `window.printed?.includes("Column 3") && printed.includes("H = 2") && !printed.includes("Name")`)
	b.press("Answers only")
	b.sees("819+9219=10038")
	b.lacks("Column 3")

	b.press("Sheet")
	b.sees("Name", "Play puzzle 1")
	b.eval(`document.querySelector(".printable > div").shadowRoot.querySelector("a").click()`)
	b.focus("H in row 2")
	b.press("Worksheet")
	b.sees("The sheet has 1 puzzle.", "<b>Week</b> 3 Name")
}

func TestAListHasOptionsOfItsOwn(t *testing.T) {
	b := newTab(t)
	b.load("")
	b.choose("Example", "8")
	b.sees("in base 5")
	b.press("Worksheet")
	b.press("Paste my own")
	b.enter("Your puzzles", send+"\nABC+ABC=CBA")
	b.sees("The sheet has 1 puzzle.", "M O N E Y")
	b.reload()
	b.sees("The sheet has 1 puzzle.")
	b.press("Explain line 2")
	b.want("ABC+ABC=CBA", "puzzle.value")
	b.press("Worksheet")
	b.sees("M O N E Y")
	b.press("Tiles")
	b.press("Letter sums")
	b.sees("M O N E Y")
}

func TestALinkHoldsTheSheetItself(t *testing.T) {
	b := newTab(t)
	b.load(link("view", "worksheet"))
	b.choose("Level", "")
	b.enter("Number of puzzles", "")
	b.key("Backspace", 8, "")
	b.sees("The sheet has 10 puzzles")
	shown := b.eval(sheet)
	b.press("Share")
	b.sees("link")
	b.load(b.eval(`"#" + document.querySelector(".notice input").value.split("#")[1]`) + "&seed=7")
	b.want(shown, sheet)
}

func TestStopKeepsThePuzzlesSoFar(t *testing.T) {
	b := newTab(t)
	b.load(link("view", "worksheet", "make", "level=hard limit=900"))
	for range 2 {
		b.sees("so far…")
		b.press("Stop")
		b.sees("These are the puzzles so far", "The sheet has", "Name")
		b.press("Try again")
	}
}

func TestTilesToCutOut(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "view", "worksheet", "title", "Box 1"))
	b.sees("Box 1 Name", "lay them in 4 rows of 3")
	b.press("Key")
	b.sees("Box 1: key", "This is a solution")
	b.open(link("kind", "jigsaw", "view", "worksheet", "source", "own", "puzzle", mistyped))
	b.sees("The puzzle has no solution")
	b.lacks("Name")
}

func TestEachKindKeepsItsOwnSheet(t *testing.T) {
	b := newTab(t)
	b.load(link("view", "worksheet", "sheet", "TO+GO=OUT", "title", "Week 3"))
	b.sees("Week 3 Name")
	b.press("Tiles")
	b.sees("Tiles Name")
	b.reload()
	b.press("Letter sums")
	b.press("Key")
	b.sees("Week 3: key", "G = 8")
	b.lacks("Restore")
}

func TestALinkFromASheetIsForPupils(t *testing.T) {
	const forPupils = "v=2&kind=alphametic&view=worksheet&hide=yes&sheet=TO%2BGO%3DOUT%0AEAT%2BTHAT%3DAPPLE"
	b := newTab(t)
	b.load(link("view", "worksheet", "sheet", "TO+GO=OUT\nEAT+THAT=APPLE"))
	b.rests()
	b.eval("print = () => {}")
	b.press("Print the key")
	b.sees("G = 8")
	b.want("#"+forPupils, "location.hash")
	b.press("Share")
	b.want(forPupils, shared)
	b.press("Share the key")
	b.want(strings.Replace(forPupils, "&hide=yes", "", 1)+"&part=key", shared)
	b.reload()
	b.sees("G = 8")

	b.load("#" + forPupils)
	b.sees("Play puzzle 1")
	b.eval(`document.querySelector(".printable > div").shadowRoot.querySelector("a").click()`)
	b.want("#v=2&kind=alphametic&puzzle=TO%2BGO%3DOUT&view=play", "location.hash")
	for _, entry := range []string{"T=2", "O=1", "G=8", "U=0"} {
		b.enter(entry[:1]+" in row", entry[2:])
	}
	b.sees("Solved")
	b.press("Worksheet")
	b.press("Key")
	b.sees("gives the solution away")
}
