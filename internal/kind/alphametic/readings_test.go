package alphametic_test

import (
	"cmp"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/base/settings"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// outcome returns the solutions of a text, or the message that a user gets.
func outcome(t testing.TB, text string, limit int64) (solutions []string, message string) {
	t.Helper()
	p, _, err := midend.NewReader(alphametickind.Kind, settings.New()).Open(t.Context(), text)
	if err != nil {
		return nil, midend.Describe(err, func(s note.Setting) string { return "--" + s.Name })
	}
	testkit.Must(search.Run(t.Context(), p, search.Request{Solver: search.Backtrack, Limit: limit}, func(s kind.Solution) error {
		solutions = append(solutions, s.Text())
		return nil
	}))(t)
	return solutions, ""
}

// verdict returns "Yes", "No" or the message that a user gets.
func verdict(t *testing.T, text string) string {
	t.Helper()
	solutions, message := outcome(t, text, 1)
	if solutions != nil {
		return "Yes"
	}
	return cmp.Or(message, "No")
}

func TestNoFormOfASolvablePuzzleGetsNo(t *testing.T) {
	for seed := range uint64(60) {
		source := random.New(seed)
		x, y := 100+source.Below(900), 11+source.Below(9)+10*source.Below(9)
		cipher := testkit.Cipher(source)
		spell := func(n int) string { return cipher(big.NewInt(int64(n))) }
		hide := func(mark, text string) string { return strings.ReplaceAll(testkit.Hide(source, text, 2), "?", mark) }
		a, b, sum, product := spell(x), spell(y), spell(x+y), spell(x*y)
		working := testkit.Hide(source, testkit.LongMultiplication(x, y), 2)
		inBase := func(n int) string {
			return strings.Map(func(r rune) rune { return r - '0' + 'A' }, big.NewInt(int64(n)).Text(6))
		}
		for _, c := range [][2]string{
			{"missing digit", hide("x", fmt.Sprintf("%d + %d = %d", x, y, x+y))},
			{"missing digit", hide("x", fmt.Sprintf("%d*%d=%d", x, y, x*y))},
			{"missing digit", hide("*", fmt.Sprintf("%d x %d = %d", x, y, x*y))},
			{"missing digit", hide("*", fmt.Sprintf("%d*%d=%d", x, y, x*y))},
			{"missing digit", hide("*", fmt.Sprintf(" %d\n+ %d\n----\n%d", x, y, x+y))},
			{"question", a + "+" + b + "=" + sum + "?"},
			{"£", "£" + a + "+£" + b + "=£" + sum},
			{"as times", a + "❌" + b + "=" + product},
			{"accents", strings.Replace(strings.ReplaceAll(a+"+"+b+"="+sum, a[:1], "O"), "O", "Ô", 1)},
			{"missing digit", hide("☐", fmt.Sprintf("%d-%d=%d", x+y, y, x))},
			{"as a letter", strings.ReplaceAll(a+"+"+b+"="+sum, a[1:2], "x")},
			{"as times", strings.ToLower(a + "x" + b + "=" + product)},
			{"as times", a + "X" + b + "=" + product},
			{"as times", a + "xx" + b + "=" + product},
			{"as times", a + " xx " + b + "+0=" + product},
			{"multiplied", a + "\n" + b + "\n---\n" + product},
			{"-", sum + "\n" + b + "\n═══\n" + a},
			{"side by side", fmt.Sprintf("%s  %d\n+%s  +%d\n---\n%s  %d", a, x, b, y, sum, x+y)},
			{"minus", "- " + a + "+" + b + "=" + sum},
			{"--base", fmt.Sprintln(inBase(x), inBase(y), inBase(x+y), 6)},
			{"--base", fmt.Sprintf("6 %s+%s=%s", inBase(x), inBase(y), inBase(x+y))},
			{"multiplication", strings.NewReplacer("×", " ", "--------\n", "").Replace(working)},
			{"multiplication", strings.ReplaceAll(working, "×", " ")},
			{"rule", a + "\n＋" + b + "\nーーーー\n" + sum},
			{"rule", a + "\n" + b + "\n一一一\n" + sum},
			{"minus", sum + "ー" + b + "=" + a},
			{"title", "Puzzle: " + a + "+" + b + "=" + sum},
			{"title", "Homework\n" + a + "\n" + b + "\n" + sum},
			{"--long", fmt.Sprintf("%s*%s=%s+%s=%s", a, b, spell(x*(y%10)), spell(x*(y/10)), product)},
			{"question", a + "+" + b + "=" + sum + ", " + a + "-" + b + "=?"},
		} {
			if got := verdict(t, c[1]); got != "Yes" && !strings.Contains(got, c[0]) {
				t.Errorf("%q: got %s, want a word of %q", c[1], got, c[0])
			}
		}
	}
}

func TestTextWithNoSolvableReadingGetsNo(t *testing.T) {
	for _, text := range []string{
		"2+2=5", "ABC+ABC=CBA", "2XX+X57=641", "A+?=20", "box+fox=x", "AAAA BB C", "AB*C=DE; A*B=99",
		"1×2+5=137", "?*?=100", "AB+B=BA; A+B-?=0",
		"ME\nSIX\nTIME", "six\nme\ntime", "M E\nS I X\nT I M E", "AB\nBA\nCD", "- ABC+ABC=CBA",
	} {
		if got := verdict(t, text); got != "No" {
			t.Errorf("%s: got %s", text, got)
		}
	}
}

func TestAMarkAmongLettersMayBeAMissingDigit(t *testing.T) {
	texts := []string{"    AB\n  x xx\n  ----\n   Axx\n   xB\n  ----\n   xxx", " A.\n+B.\n---\n18."}
	for _, mark := range []string{"x", "х", "○", "●", "◯", "〇", "⚪\ufe0f", "•", "·", "■"} {
		for _, text := range []string{"A?+B?=1?3", "  A ?\n+ B ?\n─────\n1 C 3"} {
			texts = append(texts, strings.ReplaceAll(text, "?", mark))
		}
	}
	for _, text := range texts {
		if got := verdict(t, text); !strings.Contains(got, "missing digit") {
			t.Errorf("%q: got %s", text, got)
		}
	}
	for text, want := range map[string]string{
		"△○ + ○ = ○△": "Yes", "A○+B○=1○4": "Yes", "A○+△○=1○3": "No", "ax+bx=1x3": "No",
		"AX+BX=1X3": "No", "A○+B○=9○○3": "No", "AB+CD=E.": "No",
	} {
		if got := verdict(t, text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

// inColumns prints rows above and below a rule. The sign stands before the second row.
func inColumns(source random.Source, sign string, words ...string) string {
	gap, rule := []string{"", " "}[source.Below(2)], []string{"\n", "\n-------\n"}[source.Below(2)]
	rows := make([]string, len(words))
	for i, word := range words {
		if i == 1 {
			word = sign + word
		}
		rows[i] = fmt.Sprintf("%14s", strings.Join(strings.Split(word, ""), gap))
	}
	return rows[0] + "\n" + rows[1] + rule + rows[2]
}

// longWorking prints x times y with its partial products in either order, indented, padded or neither.
func longWorking(source random.Source, x, y int) string {
	rows := strings.Split(testkit.LongMultiplication(x, y), "\n")
	partials, width := rows[3:len(rows)-2], len(rows[0])
	switch source.Below(3) {
	case 0:
		for i, row := range partials {
			partials[i] = row + strings.Repeat("0", width-len(row))
		}
	case 1:
		for i, row := range partials {
			partials[i] = fmt.Sprintf("%*s", width, strings.TrimSpace(row))
		}
	}
	if source.Below(2) == 0 {
		slices.Reverse(partials)
	}
	return strings.Join(rows, "\n")
}

func unindented(text string) string {
	return regexp.MustCompile(`(?m)^(×?) +`).ReplaceAllString(text, "$1")
}

func TestEveryLayoutGivesThePlantedSolutionOrAsks(t *testing.T) {
	asked, tried := 0, 0
	for seed := range uint64(150) {
		source := random.New(seed)
		x, y, digit := 12+source.Below(988), 11+source.Below(89), 2+source.Below(8)
		letters := []rune("ABCDEFGHIJ")
		random.Shuffle(source, letters)
		hidden := source.Below(1 << 10)
		hide := func(text string) string { // some digits become letters, each the same throughout
			return strings.Map(func(r rune) rune {
				if unicode.IsDigit(r) && hidden>>(r-'0')&1 == 1 {
					return letters[r-'0']
				}
				return r
			}, text)
		}
		number := strconv.Itoa
		sum, product, long := fmt.Sprint(x, "+", y, "=", x+y), fmt.Sprint(x, "*", digit, "=", x*digit), fmt.Sprint(x, "*", y, "=")
		working, division := longWorking(source, x, y), testkit.LongDivision(x*y+digit, y)
		for _, c := range [][2]string{
			{sum, hide(inColumns(source, []string{"", "+"}[source.Below(2)], number(x), number(y), number(x+y)))},
			{sum, number(1+source.Below(20)) + ". " + hide(sum)},
			{product, hide(inColumns(source, []string{"x", "X", "×"}[source.Below(3)], number(x), number(digit), number(x*digit)))},
			{product, hide(strings.Replace(product, "*", []string{"x", " x ", " X "}[source.Below(3)], 1))},
			{fmt.Sprint(digit, "*(", x, ")"), hide(fmt.Sprint("#. (", x, ") = ", x*digit))},
			{long, hide(working)},
			{long, hide(unindented(working))},
			{long, testkit.Hide(source, working, 2)},
			{long, testkit.Hide(source, unindented(working), 2)},
			{fmt.Sprint(x*y+digit, "/", y, "="), hide(division)},
			{fmt.Sprint(x*y+digit, "/", y, "="), hide(unindented(division))},
		} {
			planted, text := c[0], strings.Replace(c[1], "#", number(digit), 1)
			solutions, message := outcome(t, text, 0)
			if tried++; message != "" {
				asked++
			} else if !slices.ContainsFunc(solutions, func(s string) bool { return strings.HasPrefix(s, planted) }) {
				t.Errorf("seed %d: %s is not among the %d solutions of\n%s", seed, planted, len(solutions), text)
			}
		}
	}
	if asked > tried/2 {
		t.Errorf("%d of %d texts were refused", asked, tried)
	}
}

// BenchmarkGuard opens texts with the guard, and parses them without.
func BenchmarkGuard(b *testing.B) {
	reader := midend.NewReader(alphametickind.Kind, settings.New())
	for name, text := range map[string]string{
		"3 addends": testkit.PlantedSum(1, 3, 9), "199 addends": testkit.PlantedSum(1, 199, 9),
		"undecided product": "5xxxxxxxx3×7xxxxxxxx1=3917714713924758xx13",
		"long product":      strings.Repeat("1x", 100) + "3×" + strings.Repeat("2x", 100) + "1=" + strings.Repeat("x3", 200) + "3",
		"huge powers":       "(1xxxxxxxxx3)^999%(7xxxxxxx1^999)=1x1",
	} {
		b.Run(name+"/parsed", func(b *testing.B) {
			for b.Loop() {
				_, _ = alphametic.Parse(text, alphametic.Options{})
			}
		})
		b.Run(name+"/guarded", func(b *testing.B) {
			for b.Loop() {
				_, _, _ = reader.Open(b.Context(), text)
			}
		})
	}
}
