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

// A journal has one line of JSON for each finished run. Each line starts like this, and then gives its version.
const journalMark, journalVersion = `{"satpuzzle_journal":`, 3

// A Journal holds the runs that need not be made again.
type Journal struct {
	lock      sync.Mutex
	results   map[runID]Result
	file      io.Writer
	isMidLine bool // the file ends in a line that was cut off
	err       error
}

// A runID is all that affects a run.
type runID struct {
	Puzzle string `json:"puzzle"` // a hash of its kind, text and options
	Competitor
	Grid    string        `json:"grid,omitempty"` // a hash of its order's text
	Limit   int64         `json:"limit"`
	Timeout time.Duration `json:"timeout_ns"`
	Repeat  int           `json:"repeat"`
	Version string        `json:"version"` // of the programs; lines of journal version 1 have none
}

type journalLine struct {
	Version int    `json:"satpuzzle_journal"`
	Input   string `json:"input"` // only for people
	Run     runID  `json:"run"`
	Result  Result `json:"result"`

	Checksum string `json:"checksum,omitempty"` // from version 3 on
}

// seal ends a line's object with a checksum of all that follows its version. That version counts
// in too, as this program would write it.
func seal(line []byte) []byte {
	_, fields, _ := bytes.Cut(bytes.TrimSuffix(line, []byte("}")), []byte(","))
	body := fmt.Appendf(nil, "%s%d,%s", journalMark, journalVersion, fields)
	return fmt.Appendf(body, `%s%08x"}`, checksumMark, crc32.ChecksumIEEE(body))
}

const checksumMark = `,"checksum":"`

// isSealed holds for a line of this version in which nothing but the version may be damaged.
func isSealed(line []byte) bool {
	at := bytes.LastIndex(line, []byte(checksumMark))
	return at >= 0 && bytes.HasSuffix(seal(append(line[:at:at], '}')), line[at:]) && len(line)-at == len(checksumMark)+len(`00000000"}`)
}

func (c Contest) identify(p pairing) runID {
	record := p.input.Puzzle.Record()
	hash := func(parts ...string) string {
		return fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Join(parts, "\x00"))))
	}
	e := c.Competitors[p.competitor]
	id := runID{
		Puzzle: hash(append([]string{record.Kind, record.Text}, record.Options...)...), Competitor: e,
		Limit: c.Limit, Timeout: c.Timeout, Repeat: c.Repeat, Version: c.versionOf(e),
	}
	if e.Order != "" {
		id.Grid, id.OrderText = hash(e.OrderText), ""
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
		raw = bytes.Trim(raw, "\x00 \t") // a crash can leave zeros
		if bytes.HasPrefix(raw, []byte(journalMark)) {
			isJournal = true
		} else if !strings.HasPrefix(journalMark, string(raw)) {
			firstForeign = cmp.Or(firstForeign, number)
		}
		// Damage to a line end leaves a whole line after the broken one.
		raw = raw[max(0, bytes.LastIndex(raw, []byte(journalMark))):]
		var line journalLine
		err := json.Unmarshal(raw, &line)
		isSealed := isSealed(raw)
		if line.Version > journalVersion && !isSealed {
			return scan.Errorf(number, "journal version %d is unknown; a newer satpuzzle may read it", line.Version)
		}
		isWhole := err == nil && (line.Version == journalVersion && isSealed || line.Version < journalVersion && line.Checksum == "")
		if _, isHeld := j.results[line.Run]; isWhole && !isHeld && slices.Contains(finished, line.Result.Status) {
			j.results[line.Run] = line.Result
		}
		return nil
	})
	if err == nil && !isJournal && firstForeign > 0 {
		err = scan.Errorf(firstForeign, "this is no journal of a comparison, so it is left as it is")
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

var finished = []present.Status{present.Solved, present.Unsolvable, present.Unknown, present.Wrong}

// find also takes a run of unknown version, and returns the version of the one that it found.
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
	line = append(seal(line), '\n')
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

// Err returns the first fault in writing.
func (j *Journal) Err() error {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.err
}
