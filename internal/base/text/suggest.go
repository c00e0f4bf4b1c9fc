package text

import (
	"strings"

	"github.com/xrash/smetrics"
)

// DidYouMean returns words such as " (did you mean solve?)" to follow a name that the user has
// mistyped. It returns "" if none of the names is similar.
func DidYouMean(typed string, names []string) string {
	// Below this Jaro-Winkler similarity, two words have little more than a few letters in common.
	best, bestSimilarity := "", 0.8
	for _, name := range names {
		// The dashes of two flags would count as a common prefix.
		similarity := smetrics.JaroWinkler(strings.ToLower(strings.TrimLeft(typed, "-")), strings.TrimLeft(name, "-"), 0.7, 4)
		if similarity > bestSimilarity {
			best, bestSimilarity = name, similarity
		}
	}
	if best == "" {
		return ""
	}
	return " (did you mean " + best + "?)"
}
