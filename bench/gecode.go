package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/satpuzzle/satpuzzle/puzzle/jigsaw"
	"github.com/satpuzzle/satpuzzle/puzzle/primes"
)

// gecode times the models in bench/minizinc on each input, or returns nothing without MiniZinc.
// The first series is MiniZinc's compilation and Gecode together, and the second is Gecode's
// process alone. Making the data, such as the list of primes, is in neither.
func (b bench) gecode(w workload) (whole, alone series) {
	if _, err := exec.LookPath("minizinc"); err != nil {
		return nil, nil
	}
	data, flat := b.program+".json", b.program+".fzn"
	for _, input := range w.inputs {
		encoded, err := json.Marshal(w.modelData(input))
		check(err)
		check(os.WriteFile(data, encoded, 0o600))
		_, compiling := timed("minizinc", "--solver", "bench/minizinc/gecode.msc", "--compile", "--no-output-ozn",
			"--fzn", flat, "bench/minizinc/"+w.kind+".mzn", data)
		args := []string{"-time", patience + "000", flat}
		if !w.findsOne {
			args = append([]string{"-a"}, args...)
		}
		output, searching := timed("fzn-gecode", args...)
		const endOfSolution, endOfSearch, noSolution = "----------\n", "==========\n", "=====UNSATISFIABLE====="
		count := strings.Count(output, endOfSolution)
		decided := w.findsOne && count > 0 || strings.Contains(output, endOfSearch) || strings.Contains(output, noSolution)
		r := run{output: fmt.Sprint(count), seconds: searching, timedOut: !decided}
		alone = append(alone, r)
		r.seconds += compiling
		whole = append(whole, r)
	}
	return whole, alone
}

func timed(program string, args ...string) (output string, seconds float64) {
	cmd := exec.Command(program, args...)
	cmd.Stderr = os.Stderr
	started := time.Now()
	printed, err := cmd.Output()
	check(err)
	return string(printed), time.Since(started).Seconds()
}

// modelData returns the parameters of the workload's model, for MiniZinc's JSON input.
func (w workload) modelData(input string) map[string]any {
	switch w.kind {
	case "primes":
		return primesData(input, cmp.Or(w.side, primes.DefaultSize))
	case "jigsaw":
		return boardData(input)
	}
	return sumData(input)
}

func primesData(input string, side int) map[string]any {
	p, err := primes.Parse(input)
	check(err)
	p.Size = side
	var table [][]int
	for _, prime := range p.Primes() {
		row := make([]int, side)
		for place, digit := range prime {
			row[place] = int(digit)
		}
		table = append(table, row)
	}
	return map[string]any{"side": side, "corner": p.Corner, "primes": table}
}

func boardData(input string) map[string]any {
	p, err := jigsaw.Parse(input, jigsaw.Options{})
	check(err)
	var tiles [][5]int
	var anchor, colours int
	for i, piece := range p.Pieces() {
		for _, face := range piece.Face.Turns() {
			tiles = append(tiles, [5]int{i + 1, int(face[0]), int(face[1]), int(face[2]), int(face[3])})
			colours = max(colours, int(slices.Max(face[:])))
			if anchor == 0 && face[0] == jigsaw.Border && face[3] == jigsaw.Border {
				anchor = i + 1
			}
		}
	}
	side, _ := p.Size()
	return map[string]any{"side": side, "colours": colours, "tiles": tiles, "anchor": anchor}
}

// sumData uses as few blocks of columns as 32 bits allow, since one linear constraint over all
// columns propagates best.
func sumData(input string) map[string]any {
	words := strings.FieldsFunc(strings.TrimSpace(input), func(r rune) bool { return r == '+' || r == '=' })
	addends := len(words) - 1
	width := int(math.Log10(math.MaxInt32 / float64(len(words))))
	eachPlace := func(visit func(letter byte, column, sign int)) {
		for i, word := range words {
			sign := 1
			if i == addends {
				sign = -1
			}
			for column := range len(word) {
				visit(word[len(word)-1-column], column, sign)
			}
		}
	}
	total := map[byte]float64{}
	eachPlace(func(letter byte, column, sign int) { total[letter] += float64(sign) * math.Pow10(column) })
	letters := slices.SortedFunc(maps.Keys(total), func(a, b byte) int {
		return cmp.Or(cmp.Compare(math.Abs(total[b]), math.Abs(total[a])), cmp.Compare(a, b))
	})
	var weight [][]int
	eachPlace(func(letter byte, column, sign int) {
		for len(weight) <= column/width {
			weight = append(weight, make([]int, len(letters)))
		}
		weight[column/width][slices.Index(letters, letter)] += sign * int(math.Pow10(column%width))
	})
	leading := []int{}
	for _, word := range words {
		if len(word) > 1 {
			leading = append(leading, 1+slices.Index(letters, word[0]))
		}
	}
	return map[string]any{
		"letters": len(letters), "leading": map[string]any{"set": leading}, "addends": addends,
		"blocks": len(weight), "radix": int(math.Pow10(width)), "weight": weight,
	}
}
