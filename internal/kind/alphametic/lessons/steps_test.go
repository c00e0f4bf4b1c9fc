package lessons_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/internal/kind"
	"github.com/satpuzzle/satpuzzle/internal/testkit"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// replayed checks a puzzle's steps by brute force against the given rules, and returns its lesson.
func replayed(t *testing.T, text string, base int, rules map[int]string, clues state) lesson {
	t.Helper()
	p, e, c := parse(t, text, base), taught(t, text, base), newChecker(base, rules)
	if len(e.Steps) == 0 {
		return e
	}
	var nonzero []string
	for l := range alphametic.Letter(len(p.Letters())) {
		if p.Nonzero(l) {
			nonzero = append(nonzero, p.Name(l))
		}
	}
	end, err := c.follow(e.Steps, c.start(nonzero).narrowed(clues))
	if err != nil {
		t.Fatalf("%s in base %d: %v", text, base, err)
	}
	if len(e.Solutions) == 0 && !end.isDead() && !e.Steps[len(e.Steps)-1].Trial || kind.Lines(e.Steps) > 100 {
		t.Errorf("%s in base %d: %d lines end at %v", text, base, kind.Lines(e.Steps), end)
	}
	for _, solution := range e.Solutions {
		for l, digit := range solution {
			if name := p.Name(alphametic.Letter(l)); !slices.Equal(end[name], []int{int(digit)}) {
				t.Errorf("%s in base %d: the steps leave %v of %s", text, base, end[name], name)
			}
		}
	}
	return e
}

func TestRandomPuzzlesOfEveryFormReplay(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(600) {
		source := random.New(seed)
		base := 3 + source.Below(6)
		spell := func(n int) string {
			return strings.Map(func(r rune) rune { return r - '0' + 'A' }, strconv.FormatInt(int64(n), base))
		}
		a, b, slip := base*base+source.Below(base*base*base*base), base+source.Below(base*base*base), source.Below(4)/3
		form := []string{"sum", "three", "difference", "product", "quotient", "clue"}[seed%6]
		rule, clues := spell(a)+"+"+spell(b)+"="+spell(a+b+slip), state{}
		text := rule
		switch digit := 2 + b%(base-2); form {
		case "three":
			rule = spell(a) + "+" + spell(b) + "+" + spell(b) + "=" + spell(a+2*b+slip)
			text = rule
		case "difference":
			text = spell(a+b+slip) + "-" + spell(a) + "=" + spell(b)
		case "product":
			rule = spell(a) + "*" + spell(b%(base*base)+2) + "=" + spell(a*(b%(base*base)+2)+slip)
			text = rule
		case "quotient":
			rule = fmt.Sprint(spell(a), "*", digit, "=", spell(a*digit+slip))
			text = fmt.Sprint(spell(a*digit+slip), "/", digit, "=", spell(a))
		case "clue":
			text, clues = fmt.Sprint(text, ";", spell(a%base), "=", a%base), state{spell(a % base): {a % base}}
		}
		if e := replayed(t, text, base, map[int]string{0: rule}, clues); len(e.Steps) > 0 {
			seen[fmt.Sprint(form, len(e.Solutions))]++
			seen[e.Level]++
		}
	}
	if len(seen) < 2*6+3 {
		t.Errorf("every form needs proofs and refutations, of several levels: %v", seen)
	}
}

func TestWorkingsReplay(t *testing.T) {
	for text, rules := range map[string]map[int]string{
		"COUNT-COIN=SNUB":  {0: "COIN+SNUB=COUNT"},
		"ABCD*E=DCBA":      {0: "ABCD*E=DCBA"},
		"AB+BA=CC;A<B;C<4": {3: "AB+BA=CC", 4: "A<B"},
		"  SEE\n×  SO\n---\n EMOO\nMESS\n---\nMIMEO": {
			3: "SEE*O=EMOO", 4: "SEE*S=MESS", 5: "EMOO+MESS0=MIMEO",
		},
		"    BC\n   ----\nAB)CDE\n   FG\n   ---\n   HCE\n   HCI\n   ---\n     H": {
			3: "AB*B=FG", 4: "FG0+HCE=CDE;HC<AB", 5: "AB*C=HCI", 6: "HCI+H=HCE;H<AB",
		},
		"  ??7\n× 3??\n---\n ?0?3\n ?1?\n?5?\n---\n?7??3": {
			3: "?1 ?2 7*?4=?5 0?6 3", 4: "?1 ?2 7*?3=?7 1?8", 5: "?1 ?2 7*3=?9 5?10", 6: "?5 0?6 3+?7 1?8 0+?9 5?10 00=?11 7?12 ?13 3",
		},
	} {
		clues := state{}
		if strings.HasSuffix(text, "C<4") {
			clues["C"] = upTo(4)
		}
		if strings.HasPrefix(text, "  ?") {
			clues["?3"], clues["?4"] = upTo(10)[1:], upTo(10)[1:] // These digits have rows, so they are not 0.
		}
		if e := replayed(t, text, 10, rules, clues); e.Level != "easy" && e.Level != "medium" {
			t.Errorf("%q has the level %q", text, e.Level)
		}
	}
}

func TestClassicsAreShort(t *testing.T) {
	for _, c := range []struct {
		text, level string
		max         int
	}{
		{"TO+GO=OUT", "easy", 4}, {"SEND+MORE=MONEY", "easy", 9}, {"BASE+BALL=GAMES", "easy", 12},
		{"FORTY+TEN+TEN=SIXTY", "medium", 16},
		{"DONALD+GERALD=ROBERT", "medium", 25}, {"CROSS+ROADS=DANGER", "hard", 60},
		{"SATURN+URANUS+NEPTUNE+PLUTO=PLANETS", "fiendish", 100},
	} {
		if e := replayed(t, c.text, 10, map[int]string{0: c.text}, nil); e.Level != c.level || kind.Lines(e.Steps) > c.max {
			t.Errorf("%s is %s, in %d lines", c.text, e.Level, kind.Lines(e.Steps))
		}
	}
}

func TestTheReplayCatchesALeap(t *testing.T) {
	const text = "SEND+MORE=MONEY"
	steps, c := taught(t, text, 10).Steps, newChecker(10, map[int]string{0: text})
	for i := range len(steps) - 1 {
		if _, err := c.follow(slices.Delete(slices.Clone(steps), i, i+1), c.start([]string{"S", "M"})); err == nil {
			t.Errorf("nothing misses %q", steps[i].Text)
		}
	}
}

func TestWideColumnsHideNoSearch(t *testing.T) {
	proved := 0
	for seed := range uint64(12) {
		text := testkit.PlantedSum(seed, 5, 5)
		proved += len(replayed(t, text, 10, map[int]string{0: text}, nil).Steps)
	}
	if proved == 0 {
		t.Error("no sum got a line")
	}
}

func TestLinesCanBeChecked(t *testing.T) {
	for _, c := range []struct {
		text string
		base int
		want string
	}{
		{"A+B=9;A=B+1", 10, "With A = 1 and B = 8, that is 8 + 1 = 1"},
		{"AB+CD=BC+EE;A=1;D=7;B>5", 10, "B + D + 10 = C + E + 10×c₁"},
		{"ac+bc=cda", 10, "k₁ is the carry"},
		{"AB+BA=CC;AB+DA=EC;A=1;B=2;D=4", 10, "c₁ in row 3 or k₁ in row 4"},
		{"SEND+MORE=MONEY;D=9+3;N=7", 16, "So R = 14 (E)"},
	} {
		e := taught(t, c.text, c.base)
		testkit.WantRemark(t, c.text, fmt.Sprint(e.Legend, e.Steps), c.want)
	}
	// The loan is only in the words: in the fields, the carry of 6 + 7 = 9 + 4 is still 0.
	if carry := taught(t, "AB+CD=BC+EE;A=1;D=7;B>5", 10).Steps[1].Carries[1]; !slices.Equal(carry, []int{0}) {
		t.Errorf("the carry is %v", carry)
	}
}
