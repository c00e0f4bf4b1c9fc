package explain_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
)

// A replay narrows a sum by brute force, some columns at a time.
type replay struct {
	base    int
	words   []string // the total last
	letters string
	left    map[string][]int // by letter, or by the column that a carry leaves
}

func newReplay(words []string, base int) *replay {
	r := &replay{base: base, words: words, left: map[string][]int{"0": {0}}}
	upTo := func(n int) (values []int) {
		for v := range n {
			values = append(values, v)
		}
		return values
	}
	for _, letter := range strings.Join(words, "") {
		if r.left[string(letter)] == nil {
			r.letters, r.left[string(letter)] = r.letters+string(letter), upTo(base)
		}
	}
	for _, word := range words {
		if len(word) > 1 {
			r.left[word[:1]] = upTo(base)[1:]
		}
	}
	for column := 1; column <= r.columns(); column++ {
		r.left[strconv.Itoa(column)] = upTo(len(words) - 1)
	}
	r.left[strconv.Itoa(r.columns())] = []int{0}
	return r
}

func (r *replay) columns() int { return len(r.words[len(r.words)-1]) }

// possible returns the values that occur in some way for the columns to add up.
func (r *replay) possible(columns []int) map[string][]int {
	found, values := map[string][]int{}, map[string]int{}
	names := strings.Split(r.letters, "")
	for _, column := range columns {
		if !slices.Contains(names, strconv.Itoa(column-1)) {
			names = append(names, strconv.Itoa(column-1))
		}
		names = append(names, strconv.Itoa(column))
	}
	var assign func(i, taken int)
	assign = func(i, taken int) {
		if i < len(names) {
			for _, v := range r.left[names[i]] {
				if values[names[i]] = v; i >= len(r.letters) || taken>>v&1 == 0 {
					assign(i+1, taken|1<<v)
				}
			}
		} else if !slices.ContainsFunc(columns, func(column int) bool { return !r.addsUp(column, values) }) {
			for name, v := range values {
				if !slices.Contains(found[name], v) {
					found[name] = append(found[name], v)
				}
			}
		}
	}
	assign(0, 0)
	for name, left := range r.left {
		if !slices.Contains(names, name) && len(found) > 0 {
			found[name] = left
		}
	}
	return found
}

func (r *replay) addsUp(column int, values map[string]int) bool {
	total := values[strconv.Itoa(column-1)] - r.base*values[strconv.Itoa(column)]
	for i, word := range r.words {
		if at := len(word) - column; at >= 0 && i < len(r.words)-1 {
			total += values[word[at:at+1]]
		} else if at >= 0 {
			total -= values[word[at:at+1]]
		}
	}
	return total == 0
}

func (r *replay) isSolved() bool {
	return !strings.ContainsFunc(r.letters, func(letter rune) bool { return len(r.left[string(letter)]) != 1 })
}

// solvesWith reports whether steps of so many columns settle every letter.
func (r *replay) solvesWith(width int) bool {
	for before := ""; before != fmt.Sprint(r.left); {
		before = fmt.Sprint(r.left)
		for mask := range uint(1) << r.columns() {
			var columns []int
			for column := range r.columns() {
				if mask>>column&1 == 1 {
					columns = append(columns, column+1)
				}
			}
			if len(columns) == width {
				r.left = r.possible(columns)
				for _, left := range r.left {
					slices.Sort(left)
				}
			}
		}
	}
	return r.isSolved()
}

func TestTheGradeIsTheLeastThatWorks(t *testing.T) {
	grades := map[int]int{}
	for seed := range uint64(200) {
		source := random.New(seed)
		base, total := 3+source.Below(4), int64(0)
		spell := func(n int64) string {
			return strings.Map(func(r rune) rune { return r - '0' + 'A' }, strconv.FormatInt(n, base))
		}
		var words []string
		for range 2 + source.Below(2) {
			n := int64(1 + source.Below(base*base*base*base))
			words, total = append(words, spell(n)), total+n
		}
		words = append(words, spell(total+int64(source.Below(4)/3)))
		text := strings.Join(words[:len(words)-1], "+") + "=" + words[len(words)-1]
		e := explained(t, text, base)
		if len(e.Solutions) != 1 {
			continue
		}
		grades[e.Grade]++
		if e.Grade > 1 && newReplay(words, base).solvesWith(e.Grade-1) || e.Grade%4 > 0 && !newReplay(words, base).solvesWith(e.Grade) {
			t.Errorf("%s in base %d: the grade is not %d", text, base, e.Grade)
		}
	}
	if len(grades) < 2 {
		t.Errorf("the sums must be of several grades: %v", grades)
	}
}

func TestGradesKeepTheirReleasedValues(t *testing.T) {
	for text, want := range map[string]int{
		"TO+GO=OUT": 1, "SEND+MORE=MONEY": 2, "MONEY-MORE=SEND": 2, "DONALD+GERALD=ROBERT": 3, "HAPPY+UPBEAT=BLITHE": 4,
		"ABCDE*4=EDCBA": 0, "DONALD+GERALD=ROBERT;D=5": 0,
	} {
		if got := explained(t, text, 10).Grade; got != want {
			t.Errorf("%s: grade %d, want %d", text, got, want)
		}
	}
}
