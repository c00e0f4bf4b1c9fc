package compare

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A journal has one line of JSON for each finished run. Each line starts with journalMark, and then
// gives its version. docs/formats.md describes the fields.
const (
	journalMark    = `{"satpuzzle_journal":`
	journalVersion = 4
	// firstSealedVersion is the first version whose lines end in a checksum.
	firstSealedVersion = 3
	checksumMark       = `,"checksum":"`
)

// A Journal holds the runs that need not be made again.
type Journal struct {
	lock    sync.Mutex
	results map[runID]Result
	file    io.Writer
	// isMidLine is true while the file ends in a line that was cut off.
	isMidLine bool
	err       error
}

// A runID is all that affects a run.
type runID struct {
	// Puzzle is a hash of the puzzle's kind, text and options.
	Puzzle string `json:"puzzle"`
	Competitor
	// Grid is a hash of the text of a backtracker's order.
	Grid string `json:"grid,omitempty"`
	// Formula is a hash of a user's DIMACS file and its map.
	Formula    string        `json:"formula,omitempty"`
	AsExported bool          `json:"as_exported,omitempty"`
	Limit      int64         `json:"limit"`
	Timeout    time.Duration `json:"timeout_ns"`
	Repeat     int           `json:"repeat"`
	// Version names the programs that made the run. It is empty in a journal of version 1.
	Version string `json:"version"`
}

type journalLine struct {
	Version int `json:"satpuzzle_journal"`
	// Input is the name of the puzzle, which is only there for people.
	Input    string `json:"input"`
	Run      runID  `json:"run"`
	Result   Result `json:"result"`
	Checksum string `json:"checksum,omitempty"`
}

// seal returns a line with the given version in place of its own, and with a checksum as its last field.
func seal(line []byte, version int) []byte {
	_, fields, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("}")), []byte(","))
	body := fmt.Appendf(nil, "%s%d,%s", journalMark, version, fields)
	return fmt.Appendf(body, `%s%08x"}`, checksumMark, crc32.ChecksumIEEE(body))
}

// sealedVersion returns the known version that a line's checksum fits, or 0. It does not read the
// version that the line states, so it can tell a damaged digit there from a newer format.
func sealedVersion(line []byte) int {
	at := bytes.LastIndex(line, []byte(checksumMark))
	if at < 0 || len(line)-at != len(checksumMark)+len(`00000000"}`) {
		return 0
	}
	for version := journalVersion; version >= firstSealedVersion; version-- {
		if bytes.HasSuffix(seal(append(line[:at:at], '}'), version), line[at:]) {
			return version
		}
	}
	return 0
}

func (c Contest) identify(p pairing) runID {
	record := p.input.Puzzle.Record()
	hash := func(parts ...string) string {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(parts, "\x00"))))
	}
	e := c.Competitors[p.competitor]
	id := runID{
		Puzzle: hash(append([]string{record.Kind, record.Text}, record.Options...)...), Competitor: e,
		Limit: c.Limit, Timeout: c.Timeout, Repeat: c.Repeat, Version: c.versionOf(e), AsExported: c.AsExported && e.hasFormula(),
	}
	if e.Order != "" {
		id.Grid, id.OrderText = hash(e.OrderText), ""
	}
	if e.IsFile { // A file is known by its content, and not by its name.
		formula := c.Formulas[string(e.Encoding)]
		id.Formula, id.Encoding, id.IsFile = hash(string(formula.DIMACS), string(formula.Map)), "", false
	}
	return id
}

// OpenJournal reads a file to its end, and will append to it. A damaged line loses its run, but a
// file in which no line is a journal's is refused.
func OpenJournal(file io.ReadWriter) (*Journal, error) {
	j := &Journal{results: map[runID]Result{}, file: file}
	var last lastByte
	isJournal, firstForeign := false, 0
	err := scan.EachLongLine(io.TeeReader(file, &last), func(number int, raw []byte) error {
		raw = bytes.Trim(raw, "\x00 \t") // A crash can leave zeros.
		if bytes.HasPrefix(raw, []byte(journalMark)) {
			isJournal = true
		} else if !strings.HasPrefix(journalMark, string(raw)) {
			firstForeign = cmp.Or(firstForeign, number)
		}
		// Damage to a line end leaves a whole line after the broken one.
		raw = raw[max(0, bytes.LastIndex(raw, []byte(journalMark))):]
		var line journalLine
		err := json.Unmarshal(raw, &line)
		sealed := sealedVersion(raw)
		if line.Version > journalVersion && sealed == 0 {
			return scan.Errorf(number, "journal version %d is unknown; a newer satpuzzle may read it", line.Version)
		}
		isWhole := err == nil && (sealed > 0 && line.Version == sealed || line.Version < firstSealedVersion && line.Checksum == "")
		if _, isHeld := j.results[line.Run]; isWhole && !isHeld && slices.Contains(finished, line.Result.Status) {
			j.results[line.Run] = line.Result
		}
		return nil
	})
	if err == nil && !isJournal && firstForeign > 0 {
		err = scan.Errorf(firstForeign, "this file is not a comparison journal, so it was left unchanged")
	}
	j.isMidLine = last != nil && last[0] != '\n'
	return j, err
}

// A lastByte keeps the end of what is written to it.
type lastByte []byte

func (l *lastByte) Write(p []byte) (int, error) {
	*l = append((*l)[:0], p[len(p)-1])
	return len(p), nil
}

// finished lists the statuses of runs that need not be made again.
var finished = []present.Status{present.Solved, present.Unsolvable, present.Unknown, present.Wrong}

// find returns the result of a run, and the versions of the programs that made it. It also accepts
// a run that was stored without versions.
func (j *Journal) find(id runID) (_ Result, version string, isHeld bool) {
	j.lock.Lock()
	defer j.lock.Unlock()
	if result, isHeld := j.results[id]; isHeld {
		return result, id.Version, true
	}
	id.Version = ""
	result, isHeld := j.results[id]
	return result, unknownVersion, isHeld
}

// add returns the result that stands, which is another job's if that made the same run first.
func (j *Journal) add(id runID, row Row) Result {
	j.lock.Lock()
	defer j.lock.Unlock()
	if earlier, isHeld := j.results[id]; isHeld {
		return earlier
	}
	j.results[id] = row.Result
	line, err := json.Marshal(journalLine{Version: journalVersion, Input: row.Input, Run: id, Result: row.Result})
	line = append(seal(line, journalVersion), '\n')
	if j.isMidLine {
		line = append([]byte("\n"), line...)
	}
	j.isMidLine = false
	if err == nil && j.err == nil {
		_, err = j.file.Write(line)
	}
	j.err = cmp.Or(j.err, err)
	return row.Result
}

// Err returns the first error in writing.
func (j *Journal) Err() error {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.err
}
