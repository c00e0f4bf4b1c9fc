package compare

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/satpuzzle/satpuzzle/internal/base/scan"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// A journal has one line of JSON for each finished run. Each line starts like this, and then gives its version.
const journalMark, journalVersion = `{"satpuzzle_journal":`, 1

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
	Entrant
	Limit   int64         `json:"limit"`
	Timeout time.Duration `json:"timeout_ns"`
	Repeat  int           `json:"repeat"`
}

type journalLine struct {
	Version int    `json:"satpuzzle_journal"`
	Input   string `json:"input"` // only for people
	Run     runID  `json:"run"`
	Result  Result `json:"result"`
}

func (c Contest) identify(p pairing) runID {
	record := p.input.Puzzle.Record()
	hash := sha256.Sum256([]byte(strings.Join(append([]string{record.Kind, record.Text}, record.Options...), "\x00")))
	return runID{hex.EncodeToString(hash[:]), c.Entrants[p.entrant], c.Limit, c.Timeout, c.Repeat}
}

// OpenJournal reads a file to its end, and will append to it. It refuses one that is no journal.
func OpenJournal(file io.ReadWriter) (*Journal, error) {
	j := &Journal{results: map[runID]Result{}, file: file}
	var last lastByte
	err := scan.EachLongLine(io.TeeReader(file, &last), func(number int, raw []byte) error {
		var line journalLine
		raw = bytes.Trim(raw, "\x00 \t") // a crash can leave zeros
		err := json.Unmarshal(raw, &line)
		switch {
		case !bytes.HasPrefix(raw, []byte(journalMark)) && !strings.HasPrefix(journalMark, string(raw)):
			return scan.Errorf(number, "this is no journal of a comparison, so it is left as it is")
		case line.Version > journalVersion:
			return scan.Errorf(number, "journal version %d is unknown; a newer satpuzzle may read it", line.Version)
		}
		if _, isHeld := j.results[line.Run]; err == nil && !isHeld && slices.Contains(finished, line.Result.Status) {
			j.results[line.Run] = line.Result
		}
		return nil
	})
	j.isMidLine = last != nil && last[0] != '\n'
	return j, err
}

// A lastByte keeps the end of what is written to it.
type lastByte []byte

func (l *lastByte) Write(p []byte) (int, error) {
	*l = append((*l)[:0], p[len(p)-1])
	return len(p), nil
}

var finished = []present.Status{present.Solved, present.Unsolvable, present.Unknown}

func (j *Journal) find(id runID) (Result, bool) {
	j.lock.Lock()
	defer j.lock.Unlock()
	result, isHeld := j.results[id]
	return result, isHeld
}

// add returns the result that stands, which is another job's if that made the same run first.
func (j *Journal) add(id runID, row Row) Result {
	j.lock.Lock()
	defer j.lock.Unlock()
	if earlier, isHeld := j.results[id]; isHeld {
		return earlier
	}
	var line bytes.Buffer
	j.results[id] = row.Result
	if j.isMidLine {
		line.WriteString("\n")
	}
	err := present.WriteJSON(&line, journalLine{journalVersion, row.Input, id, row.Result})
	j.isMidLine = false
	if err == nil && j.err == nil {
		_, err = j.file.Write(line.Bytes())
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
