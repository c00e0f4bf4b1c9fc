// Package text words and measures text for people, and keeps users' text harmless.
package text

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/norm"
)

// Quote makes a user's text short and safe for a message.
func Quote(s string) string {
	return strconv.Quote(Shorten(s, 40))
}

// Shorten cuts s to at most n characters, and marks the cut.
func Shorten(s string, n int) string {
	if utf8.RuneCountInString(s) <= n {
		return s
	}
	return string([]rune(s)[:n-3]) + "..."
}

// Printable escapes whatever a terminal would obey instead of showing.
func Printable(s string) string {
	const joiner, firstTag, lastTag = '\u200d', '\U000e0020', '\U000e007f'
	var b strings.Builder
	var shown rune
	for _, r := range s {
		continuesEmoji := (r == joiner || r >= firstTag && r <= lastTag) && shown >= utf8.RuneSelf &&
			unicode.In(shown, unicode.S, unicode.Variation_Selector)
		if unicode.IsGraphic(r) {
			shown = r
		}
		if unicode.IsGraphic(r) || continuesEmoji {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		}
	}
	return b.String()
}

// Width returns how many columns of a terminal a text takes. A tab or a spacing mark counts as one.
func Width(s string) int {
	if r, size := utf8.DecodeRuneInString(s); size == len(s) && s != "" && (r < utf8.RuneSelf || unicode.Is(unicode.Mc, r)) {
		return 1
	}
	return uniseg.StringWidth(s)
}

// Pad adds spaces to a text until it takes so many columns.
func Pad(s string, columns int) string { return s + strings.Repeat(" ", max(0, columns-Width(s))) }

// List joins words as in "a, b and c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}

// Count puts a number before a noun, in the plural where it is due.
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// TimeLeft extrapolates from the share of the work that is done.
func TimeLeft(elapsed time.Duration, done, total int64) string {
	if done == 0 {
		return ""
	}
	left := time.Duration(float64(elapsed) * float64(total-done) / float64(done))
	return fmt.Sprintf(", about %v left", left.Round(time.Second))
}

// Fold maps all the cases of a letter to one rune, and no two letters to the same.
func Fold(r rune) rune {
	smallest := r
	for other := unicode.SimpleFold(r); other != r; other = unicode.SimpleFold(other) {
		smallest = min(smallest, other)
	}
	return smallest
}

// Agree picks the words that go with a count.
func Agree(n int, one, several string) string {
	if n == 1 {
		return one
	}
	return several
}

// Identity returns a key that is the same for a letter in any case, and for a symbol as text and as
// emoji.
func Identity(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return Fold(r)
	}, s)
}

// Unaccented returns a letter without its accents, and anything else as it is.
func Unaccented(r rune) rune {
	if r < utf8.RuneSelf || !unicode.IsLetter(r) {
		return r
	}
	parts := []rune(norm.NFD.String(string(r)))
	if len(parts) > 1 && unicode.Is(unicode.Mn, parts[1]) {
		return parts[0]
	}
	return r
}

// Wrap breaks a line at spaces, or within a word that is too long, and indents the continuation
// lines. The result ends in a line end.
func Wrap(line, indent string, columns int) string {
	if len(line) <= columns {
		return line + "\n"
	}
	var b strings.Builder
	for runes, room := []rune(line), columns; ; room = columns - len(indent) {
		fits, width := 0, 0
		for ; fits < len(runes) && width+Width(string(runes[fits])) <= room; fits++ {
			width += Width(string(runes[fits]))
		}
		if fits == len(runes) {
			return b.String() + string(runes) + "\n"
		}
		cut := fits
		for cut > fits/2 && runes[cut] != ' ' {
			cut--
		}
		if runes[cut] != ' ' {
			cut = fits
		}
		b.WriteString(string(runes[:cut]) + "\n" + indent)
		if runes = runes[cut:]; runes[0] == ' ' {
			runes = runes[1:]
		}
	}
}
