package testkit

import (
	"math/big"
	"strings"

	"github.com/satpuzzle/satpuzzle/internal/base/random"
)

// Cipher returns a function that spells numbers with a random letter for each digit.
func Cipher(source random.Source) func(*big.Int) string {
	letters := []rune("ABCDEFGHIJ")
	random.Shuffle(source, letters)
	return func(n *big.Int) string { return strings.Map(func(r rune) rune { return letters[r-'0'] }, n.String()) }
}

// PlantedSum returns a solvable sum of words with 2 to longest letters.
func PlantedSum(seed uint64, addends, longest int) string {
	source := random.New(seed)
	spell := Cipher(source)
	words, total := make([]string, addends), new(big.Int)
	for i := range words {
		n := big.NewInt(int64(1 + source.Below(9)))
		for range 1 + source.Below(longest-1) {
			n.Add(n.Mul(n, big.NewInt(10)), big.NewInt(int64(source.Below(10))))
		}
		words[i] = spell(n)
		total.Add(total, n)
	}
	return strings.Join(words, "+") + "=" + spell(total)
}
