package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

const send = "SEND+MORE=MONEY"

// command runs satpuzzle, which it builds once.
func command(t *testing.T, input string, arguments ...string) string {
	t.Helper()
	run := exec.Command(testkit.Must(builtCommand())(t), arguments...)
	run.Stdin = strings.NewReader(input)
	return string(testkit.Must(run.Output())(t))
}

// newBoard returns the text of a generated jigsaw.
func newBoard(t *testing.T, size string, letters int, flags ...string) string {
	t.Helper()
	return command(t, "", append([]string{"generate", "jigsaw", "--size", size, "--letters", fmt.Sprint(letters)}, flags...)...)
}

var builtCommand = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "satpuzzle")
	_, err := runGo(".", nil, "build", "-o", path, "../cmd/satpuzzle")
	return path, err
})

func TestSolve(t *testing.T) {
	b := newTab(t)
	b.load("")
	b.sees("1 solution", "9567+1085=10652", "8 letters in base 10")
	b.enter("Puzzle", "TWO+TWO=FOUR")
	b.sees("7 solutions", "734+734=1468")
	b.press("Next")
	b.sees("Solution 2 of 7", "765+765=1530")
	b.reload()
	b.sees("765+765=1530")
	b.press("Options")
	b.enter("Number base", "40")
	b.sees("“Number base” takes a whole number from 2 to 36")
	b.eval("history.back()")
	b.sees("7 solutions")

	b.enter("Puzzle", "A+B=C;\nD+$=E")
	b.sees("Line 2, column 3")
	b.press("Go to that place")
	if got := b.eval("(e => e.value.slice(e.selectionStart, e.selectionEnd))(document.activeElement)"); got != "$" {
		t.Errorf("%q is selected", got)
	}
	b.enter("Puzzle", "1x0 * 14 = 2100")
	b.sees("missing digit")

	file := filepath.Join(t.TempDir(), "utf16.txt")
	testkit.Must(0, os.WriteFile(file, []byte("\xff\xfeT\x00O\x00+\x00G\x00O\x00=\x00O\x00U\x00T\x00\r\x00\n\x00"), 0o644))(t)
	input := b.call("Runtime.evaluate", args{"expression": `document.querySelector("[type=file]")`})["result"].(args)["objectId"]
	b.call("DOM.setFileInputFiles", args{"files": []string{file}, "objectId": input})
	b.sees("21+81=102")
}

func TestExplain(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", "FORTY+TEN+TEN=SIXTY", "view", "explain"))
	b.sees("Line 1 of", "Column 2:", "carry")
	lit := b.eval(`[...document.querySelectorAll(".lit .letter")].map(e => e.textContent).join("")`)
	if lit != "TEET" || strings.Contains(b.text(), "29786") {
		t.Errorf("%q is lit in: %s", lit, b.text())
	}
	b.press("Next")
	b.sees("Line 2 of")
	b.press("Back")
	b.sees("Line 1 of")
	b.press("To the end")
	b.sees("29786+850+850=31486", "those are taken")
	b.want("0", `document.querySelectorAll(".supposed").length`)
	b.press("Fold")
	b.await("the fold", func() bool { return !strings.Contains(b.text(), "those are taken") })

	b.open(link("puzzle", "FORTY+TEN+TEN=SIXTY", "view", "explain"))
	for b.sees("Line 1 of"); b.eval(`document.querySelector(".supposed")`) == "<nil>"; b.rests() {
		b.lacks("So the solution is")
		if b.press("Next"); t.Failed() {
			t.Fatal("no digit was drawn as supposed")
		}
	}
	b.want("dashed", `getComputedStyle(document.querySelector(".supposed .digit")).borderStyle`)

	b.open(link("puzzle", "AB+BA=CC;A<B;C>3;B<A", "view", "explain"))
	b.sees("each is needed for that")
	if lit := b.eval(`[...document.querySelectorAll("section section .lit")].map(e => e.textContent).join("")`); lit != "A<BB<A" {
		t.Errorf("the conflict shows as %q", lit)
	}
}

func TestFormula(t *testing.T) {
	b, folder := newTab(t), t.TempDir()
	b.call("Page.setDownloadBehavior", args{"behavior": "allow", "downloadPath": folder})
	b.load(link("puzzle", "TO+GO=OUT", "view", "formula"))
	b.choose("Encoding", "textbook")
	b.sees("The encoding is textbook")
	b.press("variables that describe the solution")
	b.sees("1: T is 0")
	b.press("Save as DIMACS")
	want := command(t, "TO+GO=OUT", "encode", "alphametic", "--encoding", "textbook")
	b.await("the file", func() bool {
		saved, _ := os.ReadFile(filepath.Join(folder, "alphametic.cnf"))
		return string(saved) == want
	})
	testkit.Need(t, "cadical")
	output, _ := exec.Command("cadical", "-q", filepath.Join(folder, "alphametic.cnf")).Output() // it exits with 10
	b.enter("Paste what", string(output))
	b.sees("21+81=102")
	b.enter("Paste what", "s SATISFIABLE\nv 1 2 0")
	b.sees("olver's answer is wrong")
}

func TestAudit(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", "A+A=B", "flags", "base=3", "view", "audit"))
	b.enter("A formula in DIMACS", "p cnf 3 2\n1 0\n-2 0")
	b.sees("no comment says what a variable stands for", "“Its map”")
	b.enter("Its map", "1 A=1\n2 B=2\n3 B=0")
	b.sees("is not faithful", "This model is not a solution", "excludes this solution A 1 + A 1 B 2", "2: not (B=2)")
	b.enter("Its map", "")
	b.key("Backspace", 8, "")
	b.enter("A formula in DIMACS", command(t, "A+A=B", "encode", "alphametic", "--base", "3"))
	b.sees("is faithful")
	b.enter("A formula in DIMACS", "c 1 A=1\nc 2 A=2\nc 3 B=2\np cnf 3 3\n1 0\n2 0\n3 0")
	b.sees("A has two values")
	b.want("AA", `[...document.querySelectorAll("section section .clash .letter")].map(e => e.textContent).join("").replace(/B/g, "")`)
	b.press("Try an example")
	b.sees("is not faithful", "8 letters in base 10")

	b.open("#kind=jigsaw&view=audit")
	board := b.eval(`new Promise(done => setTimeout(() => done(puzzle.value), 100))`)
	export := command(t, board, "encode", "jigsaw", "--up-to-rotation", "--encoding", "textbook")
	b.enter("A formula in DIMACS", regexp.MustCompile(`(?m)^-\d+ -\d+ 0\n`).ReplaceAllString(export, ""))
	b.sees("This model is not a solution")
	b.want("true", `document.querySelector(".scene .faulty") !== null`)
}

func TestCompare(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", "TWO+TWO=FOUR", "view", "compare"))
	b.press("Find every solution")
	b.sees("naive search 7 solutions", "DPLL, textbook formula 7 solutions", "gophersat, tuned formula 7 solutions", "They all agree")
	b.sees(" nodes", " conflicts", " variables", " clauses", "A conflict is a dead end")
	if strings.Contains(b.text(), "0.0 ms") {
		t.Error("a time of 0.0 ms")
	}
	b.press("Watch them search")
	b.sees("Skip to the end")
}

func TestCompareTellsFailuresFromTimeouts(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "primes", "view", "compare", "puzzle", "22 7", "flags", "size=4"))
	b.sees("naive search a solution", "They all agree")
	b.press("Find every solution")
	b.sees("solutions", "They all agree")

	// The textbook formula of this board is too large, and the board is too hard for the other searches.
	board := newBoard(t, "20x20", 20)
	b.open(link("kind", "jigsaw", "view", "compare", "timeout", "1", "puzzle", board))
	b.sees("2 failed and 3 ran out of time", "DPLL, textbook formula ✗ Failed: ")
	b.want("3", `document.querySelectorAll(".bar.undecided").length`)
}

func TestWatch(t *testing.T) {
	b := newTab(t)
	b.call("Emulation.setEmulatedMedia", args{"features": []args{{"name": "prefers-reduced-motion", "value": "reduce"}}})
	b.load(link("puzzle", send, "view", "trace"))
	b.sees("Step 0 ", "Nothing has been tried yet", "Before any guess, propagation forces M=1", "stops at its first solution", "A node is")
	b.press("Step forward")
	b.sees("Step 1 ", "Try S=1.", "Learned 1: S is not 2")
	b.press("Learned 1")
	b.sees("Suppose the opposite: S is 2", "which is a conflict")
	b.want("S", `[...document.querySelectorAll(".lit .letter")].map(e => e.textContent).join("")`)
	for step := 2; step <= 9; step++ {
		b.press("Step forward")
		b.sees(fmt.Sprint("Step ", step, " "))
	}
	b.sees("✗ Column 1 does not work out")
	if lit := b.eval(`[...document.querySelectorAll(".clash .letter")].map(e => e.textContent).join("")`); lit != "DEY" {
		t.Errorf("%q is lit", lit)
	}
	b.press("Step back")
	b.sees("Step 8 ", "Try Y=7.")
	before := b.eval(`document.querySelector(".panes").innerHTML`)
	b.reload()
	b.want(before, `document.querySelector(".panes")?.innerHTML`)
	b.choose("Speed", "20000")
	b.press("Play")
	b.await("thousands of steps", func() bool { return regexp.MustCompile(`Step \d\d,\d{3}`).MatchString(b.text()) })
	b.press("Skip to the end")
	b.sees("Found 1 solution, after 2002686 nodes", "conflicts")
	b.press("Step back")
	b.sees("✓ Solution: 9567+1085=10652")
	b.choose("First solver", "backtrack")
	b.sees("after 10 nodes")
	b.choose("First solver", "dpll")
	b.press("Back to the start")
	b.sees("Step 0 ")
	b.enter("Go to step", "1")
	b.want("true", `[".decided", ".forced"].every(look => document.querySelector(".paper " + look))`)
}

func TestWatchKeepsItsStepWhenStoppedAndItsAddressWhilePlaying(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "view", "trace", "solvers", "naive,backtrack", "at", "40", "puzzle", newBoard(t, "9x9", 8)))
	b.sees("Step 40 ", "Tiles that are left")
	b.press("Skip to the end")
	b.press("Stop")
	b.sees("The searches stay where they were", "Step 40 ")
	b.press("Play")
	b.sees("Step 43 ")
	b.want("true", `location.hash.includes("at=40")`)
	b.press("Pause")
	b.want("false", `location.hash.includes("at=40")`)
	b.press("Play")
	b.sees("Step 50 ")
	b.reload()
	b.want("true", `/Step [5-9]\d\b/.test(document.body?.innerText)`)
}

func TestStoppingIsNoVerdict(t *testing.T) {
	b := newTab(t)
	b.load(link("kind", "jigsaw", "puzzle", newBoard(t, "12x12", 11)))
	b.press("Stop")
	b.sees("Stopped before the end. That says nothing")
	b.press("Prime squares")
	b.sees("3 solutions")
}

func TestRunningOutOfMemoryIsNoVerdict(t *testing.T) {
	b := newTab(t, "--js-flags=--wasm-max-mem-pages=1000")
	b.load(link("kind", "jigsaw", "view", "formula", "encoding", "textbook", "puzzle", newBoard(t, "12x12", 11)))
	b.sees("ran out of memory")
	b.press("Prime squares")
	b.sees("clauses")
}

func TestThePageAnswersAsTheCommandDoes(t *testing.T) {
	b := newTab(t)
	for seed := range 18 {
		source := random.New(uint64(seed))
		name, puzzle, flags := "primes", fmt.Sprint(10+source.Below(5), " ", 1+source.Below(3)), ""
		switch spell := func(n int) string { return strings.Map(func(r rune) rune { return r - '0' + 'A' }, fmt.Sprint(n)) }; seed % 3 {
		case 0:
			x, y := source.Below(9000), source.Below(9000)
			name, puzzle, flags = "alphametic", spell(x)+"+"+spell(y)+"="+spell(x+y+seed%2), fmt.Sprint("base=", 9+source.Below(3))
		case 1:
			name, puzzle, flags = "jigsaw", newBoard(t, "3x4", 4, "--seed", fmt.Sprint(seed)), "match=same"
		}
		var want present.Report
		arguments := []string{"solve", name, "--all", "--format", "json"}
		if flags != "" {
			arguments = append(arguments, "--"+flags)
		}
		testkit.Must(0, json.Unmarshal([]byte(command(t, puzzle, arguments...)), &want))(t)
		b.open(link("kind", name, "puzzle", puzzle, "flags", flags, "n", "1000"))
		b.await("the puzzle", func() bool { return b.eval(`document.getElementById("puzzle")?.value`) == puzzle })
		if b.rests(); want.Count == 0 {
			b.sees("No solution")
		} else if want.Count > 1000 {
			b.sees("More than 1,000 solutions")
		} else {
			b.sees(text.Count(want.Count, "solution"), strings.Join(strings.Fields(want.Solutions[want.Count-1].Text), " "))
		}
	}
}

// TestStoredLinks reads lines of a link and, after tabs, words that it must show.
func TestStoredLinks(t *testing.T) {
	b := newTab(t)
	for _, file := range testkit.Must(filepath.Glob("../testdata/links-v*/*.tsv"))(t) {
		for line := range strings.Lines(string(testkit.Must(os.ReadFile(file))(t))) {
			fields := strings.Split(strings.TrimSpace(line), "\t")
			b.open(fields[0])
			b.sees(fields[1:]...)
		}
	}
}

func TestBadLinksSayWhatIsWrong(t *testing.T) {
	b := newTab(t)
	for _, c := range [][2]string{
		{"#v=3&puzzle=A%2BA%3DB", "a later version"}, {"#puzzle=A%2", "damaged"}, {"#kind=%3Ci%3Esudoku", "called “<i>sudoku”"},
		{link("puzzle", send, "flags", "bass=3"), `no option "bass"`}, {link("puzzle", send, "solver", "cadical"), "no solver"},
		{link("puzzle", send, "view", "play", "moves", "9:9"), "does not fit"}, {link("puzzle", "A=B;<img src=x>"), "<img src=x>"},
	} {
		b.open(c[0])
		b.sees(c[1])
	}
	if got := b.eval(`fetch("data:,").then(() => "fetched", () => "forbidden")`); got != "forbidden" {
		t.Errorf("a request was %s", got)
	}
}

func BenchmarkPage(b *testing.B) {
	page := newTab(b)
	var opening, solving, hinting time.Duration
	timed := func(total *time.Duration, act func(), words string) {
		start := time.Now()
		act()
		page.sees(words)
		*total += time.Since(start)
	}
	for b.Loop() {
		page.call("Page.navigate", args{"url": "about:blank"})
		timed(&opening, func() { page.open(link("kind", "primes", "puzzle", "12 1")) }, "No solution")
		timed(&solving, func() { page.open(link("puzzle", send)) }, "9567")
		page.press("Play")
		page.rests()
		timed(&hinting, func() { page.press("Hint") }, "Hint 1")
	}
	for unit, total := range map[string]time.Duration{"s/opening": opening, "s/solving": solving, "s/hint": hinting} {
		b.ReportMetric(total.Seconds()/float64(b.N), unit)
	}
	b.ReportMetric(float64(testkit.Must(os.Stat(strings.TrimPrefix(page.address, "file://")))(b).Size())/1e6, "MB")
}
