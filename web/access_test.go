package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var screenshots = flag.String("screenshots", "", "save a picture of each view in this `folder`")

var everyView = map[string]string{
	"solve": "#", "solve-jigsaw": "#kind=jigsaw", "solve-primes": "#kind=primes", "error": link("puzzle", "SEND+MORE=MON$Y"),
	"tiles": "#kind=jigsaw&tiles=2,3,a,0,0,b,c", "warning": "#hide=yes",
	"play": "#view=play&moves=h,h,h", "play-clash": "#view=play&moves=h,E=5,N=5", "play-long": "#view=play&moves=E=4,h",
	"play-tiles":    link("kind", "jigsaw", "view", "play", "moves", "h,h,h,1@r2c2+0,12@r2c3+0,h"),
	"play-division": link("view", "play", "puzzle", "CDE/AB=BC-FG=HCE-HCI=H", "flags", "long", "moves", "h,h"),
	"explain":       "#view=explain&step=6", "explain-supposition": link("view", "explain", "puzzle", "DONALD+GERALD=ROBERT", "step", "4"),
	"explain-several":  link("view", "explain", "puzzle", "TWO+TWO=FOUR"),
	"explain-conflict": link("view", "explain", "puzzle", send+";S=9;E=4"),
	"explain-jigsaw":   "#view=explain&kind=jigsaw&flags=", "formula": "#view=formula&encoding=textbook&open=3,1",
	"trace": "#view=trace&at=9", "trace-jigsaw": "#view=trace&kind=jigsaw&at=6", "trace-primes": "#view=trace&kind=primes&at=9",
	"trace-dpll": "#view=trace&solvers=dpll,gophersat&at=3", "trace-dpll-jigsaw": "#view=trace&kind=jigsaw&solvers=backtrack,dpll&at=5",
	"explain-tall": link("view", "explain", "puzzle", "SO+MANY+MORE+MEN+SEEM+TO+SAY+THAT+THEY+MAY=TESTS;S=3;O=1;M=2;A=7;N=6;Y=4"),
	"repairs":      link("view", "explain", "kind", "jigsaw", "puzzle", mistyped),
	"audit":        link("view", "audit", "puzzle", "A+A=B", "cnf", "c 1 A=1\nc 2 B=3\np cnf 2 2\n1 0\n2 0"),
	"compare":      "#view=compare&kind=jigsaw", "worksheet": "#view=worksheet", "worksheet-jigsaw": "#view=worksheet&kind=jigsaw",
}

// layoutErrors is a script that takes the width and lists what is wrong with the layout. The first
// screen must show the current line of an explanation, or the first line of a hint.
const layoutErrors = `[
	document.documentElement.scrollWidth > %v && "too wide", /--[a-z]/.test(document.body.innerText) && "a flag",
	document.querySelector("del[aria-label], pre[aria-label]") && "a label that is not read",
	[...document.querySelectorAll("header p, .about")].some(p => !p.innerText || !p.checkVisibility()) && "no sentence of purpose",
	document.querySelector(".hint .ordered, .said[aria-current], .step > *")?.getBoundingClientRect().bottom > innerHeight
		&& "the line is out of sight",
].filter(Boolean).join()`

const axeErrors = `axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]})
	.then(result => result.violations.map(v => v.id + ": " + v.nodes[0].html.slice(0, 200) + v.nodes[0].failureSummary).join("\n"))`

// SATPUZZLE_AXE names the file axe.min.js.
func TestEveryViewFitsAndIsAccessible(t *testing.T) {
	axe, err := os.ReadFile(os.Getenv("SATPUZZLE_AXE"))
	if err != nil && os.Getenv("SATPUZZLE_REQUIRE_PROGRAMS") != "" {
		t.Fatal(err)
	}
	b := newTab(t)
	b.load("")
	b.rests()
	b.call("Runtime.evaluate", args{"expression": string(axe)})
	for name, hash := range everyView {
		for width, scheme := range map[int]string{phone: "dark", laptop: "light"} {
			b.resize(width, scheme)
			b.open("#view=compare&puzzle=")
			b.want("", "puzzle.value")
			b.open(hash)
			b.want("true", `puzzle.value != "" || view.ariaLabel != "Compare"`)
			b.rests()
			messages := b.eval(layoutErrors, width)
			if axe != nil {
				messages += b.eval(axeErrors)
			}
			if messages != "" {
				t.Errorf("%s at %d pixels: %s", name, width, messages)
			}
			if *screenshots != "" {
				b.save(filepath.Join(*screenshots, fmt.Sprintf("%s-%d.png", name, width)), "Page.captureScreenshot", nil)
			}
		}
		if *screenshots != "" && strings.HasPrefix(name, "worksheet") {
			b.save(filepath.Join(*screenshots, name+".pdf"), "Page.printToPDF", nil)
		}
	}
}

func TestAButtonStaysUnderThePointer(t *testing.T) {
	b := newTab(t)
	const places = `[...document.querySelectorAll(%q)].map(e => e.getBoundingClientRect()).map(r => [r.x, r.y, r.width]).join()`
	pressRepeatedly := func(name, selector string, times int) {
		t.Helper()
		b.rests()
		at := b.middleOf(name)
		before := b.run(fmt.Sprintf(places, selector))
		for range times {
			b.click(at)
			b.rests()
			b.want(before, fmt.Sprintf(places, selector))
		}
	}
	for _, width := range []int{phone, laptop} {
		b.resize(width, "light")
		b.open(link("view", "explain", "puzzle", "FORTY+TEN+TEN=SIXTY"))
		b.sees("Line 1 of")
		pressRepeatedly("Next", "#button-Next", 8)
		b.lacks("Line 1 of")
		b.want("true", `document.querySelector(".said[aria-current]").getBoundingClientRect().top < innerHeight`)

		b.open(link("view", "trace", "puzzle", send, "solvers", "naive,naive", "at", "999"))
		b.sees("Step 999 ")
		pressRepeatedly("Step forward", ".transport :is(button, select, input)", 2)
		b.sees("Step 1,001 ")

		b.open(link("kind", "jigsaw", "view", "play"))
		b.focus("Loose tile 12")
		pressRepeatedly("Hint", "#button-Hint", 4)
		b.open(link("puzzle", "AB<CD", "n", "9"))
		b.sees("Solution 9 of")
		pressRepeatedly("Next", "#button-Next", 1)
		pressRepeatedly("Restore", "#button-Restore", 2)
	}
}

func TestTheRulesComeBeforeTheNotation(t *testing.T) {
	b := newTab(t)
	b.resize(phone, "light")
	b.load("")
	b.sees("see how computers solve them", "Type or pick a puzzle", "Each letter stands for a different digit")
	b.lacks("□")
	b.press("How to type")
	b.sees("□")
}

func TestResultsAreAnnouncedAndTheFocusStays(t *testing.T) {
	b := newTab(t)
	b.load(link("puzzle", "AB<CD"))
	b.want("More than 1,000 solutions", `document.querySelector("p[role=status]")?.textContent`)
	b.press("Count them all")
	b.want("2,016 solutions", `document.querySelector("p[role=status]").textContent`)
	b.want("true", "view.contains(document.activeElement)")
	b.press("Licences")
	b.sees("The Go Authors", "gophersat")
}

func TestAnUnfitBrowserGetsASentence(t *testing.T) {
	for words, damage := range map[string]string{
		"too old for this page, which needs Safari 16.4": "delete window.DecompressionStream",
		"Chrome 105, Firefox 121":                        "CSS.supports = () => false",
		"keeps this page from starting its worker": `new MutationObserver((_, observer) => {
			if (!document.head) return;
			observer.disconnect();
			const policy = {httpEquiv: "Content-Security-Policy", content: "worker-src 'none'"};
			document.head.append(Object.assign(document.createElement("meta"), policy));
		}).observe(document, {childList: true, subtree: true})`,
	} {
		b := newTab(t)
		b.call("Page.enable", nil)
		b.call("Page.addScriptToEvaluateOnNewDocument", args{"source": damage})
		b.load("")
		b.sees(words)
	}
}
