package scan

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
)

const maxLongLineBytes = 256 << 20

// EachLongLine reads the output of a program, whose lines may be very long. It passes every line to
// visit unchanged, in a buffer that it reuses.
func EachLongLine(r io.Reader, visit func(number int, line []byte) error) error {
	lines := bufio.NewScanner(Decode(r))
	lines.Buffer(make([]byte, 64<<10), maxLongLineBytes)
	lines.Split(splitAtAnyEnd)
	number := 0
	for lines.Scan() {
		number++
		if err := visit(number, lines.Bytes()); err != nil {
			return cmp.Or(lines.Err(), err) // A read error may have cut the line short.
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: longer than %d MiB", number+1, maxLongLineBytes>>20)
	}
	return lines.Err()
}

// splitAtAnyEnd is bufio.ScanLines that also ends a line at a lone CR.
func splitAtAnyEnd(data []byte, atEOF bool) (advance int, line []byte, err error) {
	for i, b := range data {
		if b == '\n' {
			break
		}
		if b == '\r' && i+1 < len(data) && data[i+1] != '\n' {
			return i + 1, data[:i], nil
		}
	}
	return bufio.ScanLines(data, atEOF)
}
