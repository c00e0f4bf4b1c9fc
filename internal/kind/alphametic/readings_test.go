package alphametic_test

import (
	"fmt"
	"math/big"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/note"
	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/engine/search"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	alphametickind "github.com/satpuzzle/satpuzzle/internal/kind/alphametic"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
)

// verdict returns "Yes", "No" or the message that a user gets.
func verdict(t *testing.T, text string) string {
	t.Helper()
	settings := &kind.Settings{Values: map[string][]string{"solver": {"backtrack"}}}
	p, _, err := midend.NewReader(alphametickind.Kind(), settings).Open(text)
	var result midend.Result
	if err == nil {
		result = midend.ReadQuery(p.Kind(), settings, false).Solve(t.Context(), p, search.Run, nil)
		err = result.Err
	}
	switch {
	case err != nil:
		return midend.Describe(err, func(s note.Setting) string { return "--" + s.Name })
	case result.Count > 0:
		return "Yes"
	}
	return "No"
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
			{"missing digit", hide("☐", fmt.Sprintf("%d-%d=%d", x+y, y, x))},
			{"as a letter", strings.ReplaceAll(a+"+"+b+"="+sum, a[1:2], "x")},
			{"as times", strings.ToLower(a + "x" + b + "=" + product)},
			{"as times", a + "X" + b + "=" + product},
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
	for _, text := range []string{"2+2=5", "ABC+ABC=CBA", "2XX+X57=641", "A+?=20", "box+fox=x", "AAAA BB C", "AB*C=DE; A*B=99", "1×2+5=137", "?*?=100", "AB+B=BA; A+B-?=0"} {
		if got := verdict(t, text); got != "No" {
			t.Errorf("%s: got %s", text, got)
		}
	}
}
