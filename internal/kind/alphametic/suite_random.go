package alphametic

import (
	"slices"
	"strconv"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
	"github.com/satpuzzle/satpuzzle/puzzle/alphametic"
)

// seededSums returns sums of longer words than refutedByOneRule can list, with any number of
// addends. Some have a solution. For each word, one would have a solution only if that word could
// start with 0, and one only if a letter of that word could share its digit.
func seededSums(addends int) (sums []string) {
	const planted, maxLetters, maxDraws = 4, 6, 2000
	source := random.New(uint64(addends))
	draw := func(isSolvable bool, change func(words []string)) {
		for range maxDraws {
			words := randomTrueSum(source, addends)
			change(words)
			sum := lettered(equationOf(words))
			hasFewLetters := !strings.ContainsRune(sum, 'A'+maxLetters)
			if hasFewLetters && hasPlausibleLengths(words) && hasSolution(sum, alphametic.Options{}) == isSolvable {
				sums = append(sums, sum)
				return
			}
		}
	}
	for range planted {
		draw(true, func([]string) {})
	}
	for i := range addends + 1 {
		draw(false, func(words []string) { words[i] = "0" + words[i] })
		draw(false, func(words []string) {
			// If the last digit occurs nowhere else, the sum stays solvable and is drawn again.
			words[i] = words[i][:len(words[i])-1] + "x"
		})
	}
	return sums
}

// randomTrueSum returns the addends and the total in digits. The addends use few different digits,
// so that the sum has few letters and few solutions.
func randomTrueSum(source random.Source, addends int) (words []string) {
	digits, total := []int{source.Below(10), source.Below(10), source.Below(10), 9}, 0
	for range addends {
		number := 0
		for range 2 + source.Below(3) {
			number = 10*number + digits[source.Below(len(digits))]
		}
		words, total = append(words, strconv.Itoa(number)), total+number
	}
	return append(words, strconv.Itoa(total))
}

// equationOf joins some addends and, last, their total.
func equationOf(words []string) string {
	return strings.Join(words[:len(words)-1], "+") + "=" + words[len(words)-1]
}

// hasPlausibleLengths reports whether the total is as long as the longest addend, or one longer. A
// program may refute any other sum by its lengths alone, and so hide that it lacks a rule.
func hasPlausibleLengths(words []string) bool {
	longest := slices.MaxFunc(words[:len(words)-1], func(a, b string) int { return len(a) - len(b) })
	growth := len(words[len(words)-1]) - len(longest)
	return growth == 0 || growth == 1
}
