package scan

import (
	"strings"

	"golang.org/x/text/transform"
)

// LinesWithComments is like Lines, but also returns the lines that hold only a comment.
func LinesWithComments(input string) ([]Line, error) {
	if len(input) > MaxBytes {
		return nil, ErrTooLong
	}
	decoded, _, err := transform.String(decoder(), input)
	if err != nil {
		return nil, err
	}
	var lines []Line
	for line, err := range scan(strings.NewReader(decoded)) {
		if err != nil {
			return nil, err
		}
		if !line.IsBlank() || line.Comment != "" {
			lines = append(lines, line)
		}
	}
	return lines, nil
}

// Join is the inverse of LinesWithComments. It adds empty lines so that each line keeps its number.
func Join(lines []Line) string {
	var joined strings.Builder
	number := 1
	for _, line := range lines {
		joined.WriteString(strings.Repeat("\n", line.Number-number) + line.Text + line.Comment)
		number = line.Number
	}
	return joined.String()
}
