package search_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/satpuzzle/satpuzzle/cnf"
	"github.com/satpuzzle/satpuzzle/internal/random"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// A specimen is a small puzzle, and every assignment that might solve it.
type specimen struct {
	text       string
	options    []string // as stored
	candidates func(visit func([]cnf.Value))
}

// specimens has a source of random puzzles for each kind, and how many to take.
var specimens = map[string]struct {
	count  int
	random func(random.Source) specimen
}{
	"jigsaw":     {200, randomBoard},
	"primes":     {30, randomSquare},
	"alphametic": {400, randomAlphametic},
}

func pick[T any](source random.Source, choices ...T) T { return choices[source.Below(len(choices))] }

// eachVector visits all vectors of n values from least to most.
func eachVector(n int, least, most cnf.Value) func(func([]cnf.Value)) {
	return func(visit func([]cnf.Value)) {
		values := slices.Repeat([]cnf.Value{least}, n)
		for i := 0; ; values[i]++ {
			visit(values)
			for i = 0; i < n && values[i] == most; i++ {
				values[i] = least
			}
			if i == n {
				return
			}
		}
	}
}

// randomBoard plants a board, and half of the time swaps two of its edges,
// which keeps the counts of colours right.
func randomBoard(source random.Source) specimen {
	shape := pick(source, [3]int{1, 1, 1}, [3]int{1, 2, 2}, [3]int{5, 1, 3}, [3]int{1, 7, 2}, [3]int{2, 2, 4},
		[3]int{2, 3, 3}, [3]int{3, 2, 2}, [3]int{2, 4, 2}, [3]int{3, 3, 2}, [3]int{3, 3, 2}, [3]int{4, 4, 1})
	rows, cols, colours := shape[0], shape[1], shape[2]
	faces := make([][4]int, rows*cols)
	var edges []*int
	for i := range faces {
		if colour := 1 + source.Below(colours); i%cols < cols-1 {
			faces[i][1], faces[i+1][3], edges = colour, colour, append(edges, &faces[i][1], &faces[i+1][3])
		}
		if colour := 1 + source.Below(colours); i/cols < rows-1 {
			faces[i][2], faces[i+cols][0], edges = colour, colour, append(edges, &faces[i][2], &faces[i+cols][0])
		}
	}
	if len(edges) > 0 && source.Below(2) == 0 {
		a, b := pick(source, edges...), pick(source, edges...)
		*a, *b = *b, *a
	}
	random.Shuffle(source, faces)
	s := specimen{text: fmt.Sprintln(cols, rows), candidates: eachVector(len(edges)/2, 1, cnf.Value(colours))}
	for _, f := range faces {
		turn := source.Below(4)
		s.text += fmt.Sprintln(f[turn], f[(turn+1)%4], f[(turn+2)%4], f[(turn+3)%4])
	}
	s.options = strings.Fields(pick(source, "up-to-rotation", ""))
	return s
}

// randomSquare's candidates have prime rows, and columns that start as primes do.
func randomSquare(source random.Source) specimen {
	p := primes.Puzzle{Sum: pick(source, 10, 11, 11, 13, 37, 38), Corner: pick[primes.Digit](source, 1, 2, 3, 5, 9)}
	rows, prefixes := p.Primes(), map[int]bool{}
	for _, row := range rows {
		prefix := 0
		for _, digit := range row {
			prefix = prefix*10 + int(digit)
			prefixes[prefix] = true
		}
	}
	return specimen{text: p.String(), candidates: func(visit func([]cnf.Value)) {
		var extend func(values []cnf.Value, columns [5]int)
		extend = func(values []cnf.Value, columns [5]int) {
			if len(values) == 25 {
				visit(values)
				return
			}
		nextRow:
			for _, row := range rows {
				longer, more := columns, values
				for i, digit := range row {
					if longer[i] = longer[i]*10 + int(digit); !prefixes[longer[i]] || len(values) == 0 && row[0] != p.Corner {
						continue nextRow
					}
					more = append(more, cnf.Value(digit))
				}
				extend(more, longer)
			}
		}
		extend(make([]cnf.Value, 0, 25), [5]int{})
	}}
}

func randomAlphametic(source random.Source) specimen {
	shape := pick(source, [2]int{2, 2}, [2]int{3, 3}, [2]int{4, 4}, [2]int{5, 4}, [2]int{7, 3}, [2]int{10, 3}, [2]int{16, 2}, [2]int{3, 4})
	base, letters := shape[0], shape[1]
	longest := pick(source, 1, 2, 2, 3, 3, 24)
	wildcards := pick(source, 0, 0, 1, 2-base/10)
	word := func() (w string) {
		for range 1 + source.Below(longest) {
			if wildcards > 0 && source.Below(5) == 0 {
				w, wildcards = w+"?", wildcards-1
				continue
			}
			w += pick(source, string(rune('A'+source.Below(letters))), string(rune('a'+source.Below(letters))),
				string(rune('A'+source.Below(letters))), fmt.Sprint(source.Below(min(base, 10))))
		}
		return w
	}
	operators := pick(source, "+", "+-", "*", "+-*/", "+*", "+-%", "%/*-")
	if longest > 3 {
		operators = "+-"
	}
	var expression func(depth int) string
	expression = func(depth int) string {
		if depth == 0 || source.Below(3) == 0 {
			return word()
		}
		e := expression(depth-1) + string(pick(source, []rune(operators)...)) + expression(depth-1)
		if longest < 3 && len(operators) > 1 && depth == 1 && base < 16 {
			return fmt.Sprintf(pick(source, "%s", "(%s)", "(%s)", "(-(%s))", "(%s)^2", "(%s)^0", "(%s)^3"), e)
		}
		return e
	}
	var conditions []string
	for range pick(source, 1, 1, 1, 2) {
		left, right := expression(2), expression(1)
		if source.Below(4) == 0 { // nearly the same sides make long words solvable
			right = strings.Replace(left, "A", "B", 1) + pick(source, "", "+C", "-1")
		}
		if longest < 3 && source.Below(4) == 0 {
			conditions = append(conditions, pick(source, "prime", "square", "cube", "even", "odd")+"("+pick(source, word(), word()+"-"+word(), word()+"/"+word())+")")
			continue
		}
		conditions = append(conditions, left+pick(source, "=", "=", "=", "=", "<", "<=", ">", ">=", "!=")+right)
	}
	s := specimen{text: strings.Join(conditions, ";")}
	s.options = strings.Fields(fmt.Sprint("base=", base, pick(source, " leading-zeros", "", "")))
	s.candidates = func(visit func([]cnf.Value)) {
		if p, err := alphametic.Parse(s.text, alphametic.Options{Base: base}); err == nil {
			eachVector(len(p.Letters()), 0, cnf.Value(base-1))(visit)
		}
	}
	return s
}
