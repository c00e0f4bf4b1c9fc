package main

import (
	"strings"
	"testing"
)

func TestEnterABoardTileByTile(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "puzzle", ""))
	b.press("Enter tile by tile")
	b.enter("Rows", "1")
	b.sees("0 of 3 tiles")
	b.focus("Tile 1, top")
	for _, edge := range "a000a0b0" {
		b.call("Input.insertText", args{"text": string(edge)})
	}
	b.sees("2 of 3 tiles")
	b.reload()
	b.focus("Tile 3, top")
	for _, edge := range "00b0" {
		b.call("Input.insertText", args{"text": string(edge)})
	}
	b.sees("2 solutions", "1 0 a 0 0 2 0 b 0 a 3 0 0 0 b")
}

const headsAndTails = "3 3\n1 A a D D\n2 D a A D\n3 d C a a\n4 b a d B\n5 A c c b\n6 b d a b\n7 a A A B\n8 c D b d\n9 B C c b"

func TestTheTrayKeepsCapitalsAndPins(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "puzzle", headsAndTails))
	b.press("Enter tile by tile")
	b.sees("9 of 9 tiles", "If every edge has a picture")
	b.press("There is no frame")
	b.choose("Edges meet", "opposite")
	b.sees(strings.TrimSpace(command(t, headsAndTails, "count", "jigsaw", "--no-frame", "--match", "opposite")) + " solutions")

	b.open(link("kind", "jigsaw", "puzzle", "1 3\n5 a 0 0 0\n6 a 0 b 0\n7 0 0 b 0", "flags", "pin=7@r1c1"))
	b.press("Enter tile by tile")
	b.sees("3 of 3 tiles", "1 solution", "7 0 b 0 0 6 0 a 0 b")
}

func TestTheTrayTakesTabsAndSpacesAndNamesAWrongTile(t *testing.T) {
	b := newTab(t)
	b.load("#kind=jigsaw&puzzle=&tiles=1,2")
	b.focus("Tile 1, top")
	b.types("a 0 ")
	for range 2 {
		b.types("0")
		b.key("Tab", 9, "")
	}
	b.types("a0$ 0")
	b.want("a000a0$0", `[...document.querySelectorAll(".tile input")].map(e => e.value).join("")`)
	b.sees("Tile 2: ")
	b.lacks("Line 3")
	b.want("2", `document.querySelector(".tile.wrong b").textContent`)
}

func TestAnExampleTakesItsOptionsWithIt(t *testing.T) {
	b := newTab(t)
	b.load("")
	b.choose("Example", "8")
	b.sees("in base 5")
	b.enter("Puzzle", b.eval("puzzle.value")+"; S > 0")
	b.sees("S>0, with 5 letters in base 5", "Options (1 set)")
	b.reload()
	b.enter("Puzzle", "TO+GO=OUT")
	b.sees("21+81=102")

	// The form overrides the options line, and what the visitor sets there outlasts the text.
	b.choose("Example", "8")
	b.press("Options")
	b.enter("Number base", "6")
	b.want("SKY + SKI = KEY", "puzzle.value")
	b.enter("Puzzle", "TO+GO=OUT")
	b.sees("4 letters in base 6")

	b.open("#kind=jigsaw&flags=")
	b.sees("2 solutions")
	b.choose("Example", "1")
	b.press("Enter tile by tile")
	b.sees("9 of 9 tiles", "with no frame")
	b.press("Back to text")
	b.enter("Puzzle", mistyped)
	b.sees("2 columns, in a frame")
}

func TestAnErrorIsFoundInLongText(t *testing.T) {
	b := newTab(t)
	b.load(link("view", "explain", "puzzle", strings.Repeat("A=A;\n", 30)+"👨‍👩‍👧+e\u0301+"+strings.Repeat("A+", 200)+"$=B"))
	b.sees("Line 31, column 405")
	b.press("Go to that place")
	b.want("$", "puzzle.value.slice(puzzle.selectionStart, puzzle.selectionEnd)")
	b.want("true", "puzzle.scrollTop > 0 && puzzle.scrollLeft > 1000")
}

func TestNoEditDestroysWork(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send, "view", "play", "moves", "S=9"))
	b.press("Change the puzzle")
	b.enter("Puzzle", "SEND+ MORE=MONEY")
	b.want("true", `location.hash.includes("%20MORE")`)
	b.want("9____________", entries)
	for _, destroy := range []func(){
		func() { b.press("Start again") }, func() { b.enter("Puzzle", "TO+GO=OUT") }, func() { b.choose("Example", "1") },
	} {
		destroy()
		b.want("false", `location.hash.includes("moves")`)
		b.press("Restore game")
		b.want("9____________", entries)
		b.eval("editor.open = true")
	}

	b.open("#kind=jigsaw&puzzle=&tiles=2,2,a,b,0,0,c,d,0,0,e,f,0,0")
	b.enter("Rows", "1")
	b.sees("2 of 2 tiles")
	b.enter("Rows", "2")
	b.sees("3 of 4 tiles")
	b.press("Back to text")
	b.press("Restore tiles")
	b.sees("3 of 4 tiles")
}

func TestStateOutlivesALimitOnHistoryCalls(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send, "view", "play"))
	b.rests()
	b.eval(`calls = 0; for (const name of ["pushState", "replaceState"]) {
		const real = history[name].bind(history);
		history[name] = (...all) => { if (++calls > 100) throw new Error("too many"); real(...all); };
	}`)
	b.focus("S in row 1")
	b.types(strings.Repeat("23", 80) + "9")
	b.want("true", `location.hash.endsWith("S%3D9") && calls <= 100`)
}

const mistyped = "2 2\n5 0 a b 0\n6 0 0 c a\n7 b d 0 0\n8 c 0 0 a"

func TestARepairIsMarkedAndApplied(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "puzzle", mistyped))
	b.sees("No solution", "“Explain” lists each change")
	b.press("Explain why")
	b.sees("Tile 8, left edge: a should be d", "with the real tile")
	b.press("Apply")
	b.sees("There is exactly one solution", "The right edge of tile 7 was changed from d to a")
	b.press("Restore puzzle")
	b.press("Change the puzzle")
	b.press("Enter tile by tile")
	b.want("true", `[...document.querySelectorAll("input.wrong")].some(e => e.ariaLabel == "Tile 8, left")`)
	b.press("Apply")
	b.sees("There is exactly one solution", "4 of 4 tiles")
	b.press("Restore tiles")
	b.sees("Tile 8, left edge")
	b.lacks("iece")
}

func TestGoingBackCanBeUndone(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send, "view", "play", "moves", "S=9"))
	b.press("Start again")
	b.enter("D in row 1", "7")
	b.want("___7_________", entries)
	b.press("Restore game")
	b.want("9____________", entries)
	b.press("Undo restore")
	b.want("___7_________", entries)

	for range 2 {
		before := b.eval("puzzle.value")
		b.press("New puzzle")
		b.await("a new puzzle", func() bool { return b.eval("puzzle.value") != before })
		b.rests()
	}
	b.reload()
	b.press("Restore puzzle")
	b.press("Restore game")
	b.want("___7_________", entries)
}

const trayEdges = `[...document.querySelectorAll(".tile input")].map(e => e.value || "_").join("")`

func TestTheTrayTakesBackspaceAndPasting(t *testing.T) {
	b := newTab(t)
	b.load("#kind=jigsaw&puzzle=&tiles=1,2&flags=no-frame")
	b.focus("Tile 1, top")
	b.types("abc")
	b.key("Backspace", 8, "")
	b.key("Backspace", 8, "")
	b.types("d")
	b.want("ad______", trayEdges)
	for _, pasted := range []string{"efgh\nEFGH", "1 2\n1 e f g h\n2 E F G H\n"} {
		b.paste("Tile 1, top", pasted)
		b.want("efghEFGH", trayEdges)
		b.press("Restore tiles")
		b.want("ad______", trayEdges)
	}
	b.press("Worksheet")
	b.press("Use the puzzle at hand")
	b.sees("The tray is not finished")
	b.press("Solve")
	b.press("Clear all tiles")
	b.want("________", trayEdges)
	b.want("true", `location.hash.includes("no-frame")`)
}

func TestTheTrayLeavesAGameAsItIs(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "view", "play", "puzzle", mistyped, "moves", "6@r1c2+0"))
	b.press("Change the puzzle")
	b.press("Enter tile by tile")
	b.sees("4 of 4 tiles")
	b.rests()
	b.focus("r1c2: tile 6")
}

func TestALargeFormulaIsKeptOnce(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", "A+A=B", "flags", "base=3", "view", "audit"))
	b.enter("A formula in DIMACS", "c "+strings.Repeat("x", 30_000)+"\nc 1 A=1\nc 2 B=2\np cnf 2 2\n1 0\n2 0")
	b.sees("is faithful")
	b.press("Solve")
	b.press("Audit")
	b.want("true", "JSON.stringify(history.state).length < 1000")
	b.reload()
	b.sees("is faithful")
	b.want("1", "Object.values(sessionStorage).filter(value => value.length > 30000).length")

	// A text that is too large for the storage must not push out one that fits.
	b.eval(`(data => {
		data.items.add(new File(["x".repeat(6e6)], "map"));
		const input = document.querySelector("[aria-label='Open a map']");
		input.files = data.files;
		document.querySelectorAll("#view textarea")[1].hidden = true; // Drawing it would take seconds.
		input.dispatchEvent(new Event("change"));
	})(new DataTransfer())`)
	b.want("true", `"map" in history.state.large`)
	b.reload()
	b.sees("no room to keep a large text", "is faithful")
}

func TestAMessageSaysTileButQuotesTheTextAsTyped(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "puzzle", "1 2\npiece a 0 0 0\n2 a 0 0 0"))
	b.sees(`"piece"`)
	b.open(link("kind", "jigsaw", "puzzle", "1 3\n1 a 0 0 0\n2 a 0 0 0"))
	b.sees("tiles are missing")
	b.lacks("pieces")
}

func (b *tab) paste(name, text string) {
	b.t.Helper()
	b.focus(name)
	b.eval(`(clipboardData => {
		clipboardData.setData("text", %s);
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
	})(new DataTransfer())`, text)
}

func TestTheTrayGarblesNothing(t *testing.T) {
	b := newTab(t)
	b.load("#kind=jigsaw&puzzle=&tiles=1,2")
	b.focus("Tile 1, top")
	b.types("a,b, 12, 3;c")
	b.want("ab123c___", trayEdges)
	b.sees("There is no frame")
	b.lacks("Order of the edges")
	b.paste("Tile 2, top", "e f g h")
	b.want("ab123efgh", trayEdges)
	b.paste("Tile 2, top", "abcd\nabcd")
	b.sees("Nothing was pasted", "room for 1")
	b.want("ab123efgh", trayEdges)
	b.paste("Tile 1, top", "# satpuzzle: no-frame match=opposite\n"+headsAndTails)
	b.sees("9 of 9 tiles", "with no frame", "edges meet their opposite")
	b.enter("Tile 2, top", "$")
	b.sees("Tile 2: ")
}

func TestManyRepairsAreGroupedByTile(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "view", "explain", "flags", "no-frame match=opposite", "tiles", "1,2,a,a,a,a,b,c,d,e"))
	b.sees("Tile 1: 16 possible changes", "Tile 2: 4 possible changes")
	b.want("0", `document.querySelectorAll(".tray .wrong").length`)
}

func TestTheBrowsersBackLosesNoGame(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", send, "view", "play"))
	b.enter("S in row 1", "9")
	b.want("9____________", entries)
	b.rests()
	b.eval("history.back()")
	b.want("_____________", entries)
	b.enter("D in row 1", "7")
	b.press("Restore game")
	b.want("9____________", entries)
}
