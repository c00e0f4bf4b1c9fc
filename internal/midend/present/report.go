package present

import (
	"encoding/json"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/satpuzzle/satpuzzle/internal/engine/search"
)

// A Status is how a search ended.
type Status string

// The statuses.
const (
	Solved     Status = "solved"
	Unsolvable Status = "unsolvable"
	Unknown    Status = "unknown"
	Empty      Status = "empty" // Empty is a finished shard without a solution.
	Error      Status = "error"
	Wrong      Status = "wrong" // Wrong is a wrong answer from a user's program or formula.
)

// StatusOf classifies the end of a search. A search that ended early is never called unsolvable.
func StatusOf(outcome search.Outcome, err error) Status {
	switch {
	case search.IsUndecided(err):
		return Unknown
	case err != nil:
		return Error
	case outcome.Count > 0:
		return Solved
	case outcome.Complete:
		return Unsolvable
	}
	return Unknown
}

// A Report is the JSON form of one puzzle's result.
type Report struct {
	Kind      string        `json:"kind"`
	Status    Status        `json:"status"`
	Complete  bool          `json:"complete"`
	Count     int64         `json:"count"`
	Solutions []Entry       `json:"solutions,omitzero"` // Solutions is nil for a count.
	Reason    string        `json:"reason,omitempty"`
	Line      int           `json:"line,omitempty"` // Line is set in a batch.
	Stats     *search.Stats `json:"stats,omitempty"`
}

// An Entry is one solution in a Report.
type Entry struct {
	Text   string         `json:"text"`
	Digits map[string]int `json:"digits,omitempty"`
}

// WriteJSON writes a value on one line.
func WriteJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false) // This keeps A<B readable.
	return encoder.Encode(value)
}

// ToASCII escapes all other characters in JSON, so that no code page can corrupt it.
func ToASCII(encoded string) (ascii []byte) {
	for _, r := range encoded {
		if r < utf8.RuneSelf {
			ascii = append(ascii, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		}
	}
	return ascii
}
