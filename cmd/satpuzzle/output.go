package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/satpuzzle/satpuzzle/cmd/satpuzzle/internal/packed"
	"github.com/satpuzzle/satpuzzle/internal/base/text"
	"github.com/satpuzzle/satpuzzle/internal/base/wholefile"
	"github.com/satpuzzle/satpuzzle/internal/midend"
	"github.com/satpuzzle/satpuzzle/internal/midend/present"
)

// An output is standard output, or the file that --output names.
type output struct {
	io.Writer
	file *wholefile.File // file is nil for standard output.
}

// openOutput returns the first error in the flags, or else opens the output. A command calls it
// before its work, so that a bad path costs no time.
func (f *flagReader) openOutput() (*output, error) {
	path := f.Text("output")
	switch {
	case f.Err != nil:
		return nil, f.Err
	case !f.Has("output") || path == "-":
		return &output{Writer: besideProgress{os.Stdout}}, nil
	case path == "":
		return nil, errors.New("--output needs a file name")
	}
	create := createFile
	if f.c.Command.Name == "encode" && packed.IsOffered(path) {
		create = createPacked
	}
	file, err := create(path)
	if err != nil {
		return nil, err
	}
	return &output{text.Stoppable{Context: f.c.Context, To: file}, file}, nil
}

// commit keeps what was written.
func (o *output) commit() error {
	if o.file == nil {
		return nil
	}
	return o.file.Commit()
}

// commitBuffer is like commit for output that went through a buffer, which has kept its first
// error.
func (o *output) commitBuffer(buffer *bufio.Writer) error {
	if err := buffer.Flush(); err != nil {
		return err
	}
	return o.commit()
}

// discard leaves no trace of a file that was not committed.
func (o *output) discard() {
	if o.file != nil {
		o.file.Discard()
	}
}

// style resolves the format "auto", and decides whether to use colour.
func (o *output) style(format present.Format) present.Style {
	onTerminal := o.file == nil && isTerminal(os.Stdout)
	if format == present.Auto {
		format = present.Plain
		if onTerminal {
			format = present.Pretty
		}
	}
	return present.Style{Format: format, Coloured: onTerminal && os.Getenv("NO_COLOR") == "" && obeysEscapes(os.Stdout)}
}

// finish writes the end of an answer, and returns the error that ended its search. After an
// undecided search the output file is kept only for JSON, which can say so.
func (o *output) finish(answer *present.Answer, result midend.Result) error {
	if result.Status() == present.Error {
		return result.Err
	}
	if err := answer.Finish(result.Report(wording)); err != nil {
		return err
	}
	if result.Err == nil || answer.Format == present.JSON {
		return cmp.Or(o.commit(), result.Err)
	}
	return result.Err
}

// createFile creates a file for plain text. It refuses a name that promises compression.
func createFile(path string) (*wholefile.File, error) {
	if packed.IsCompressed(path) {
		return nil, fmt.Errorf("%s is named like a compressed file, but would hold plain text: "+
			"only encode compresses, and only as .gz or .xz; pipe the output through a compressor", path)
	}
	return createPacked(path)
}

func createPacked(path string) (*wholefile.File, error) {
	listening.Wait()
	return wholefile.Create(path)
}

// besideOutput checks a flag that names a second file to write.
func (f *flagReader) besideOutput(flag string) {
	if path := f.Text(flag); f.Has(flag) {
		f.FailIf(path == "" || path == "-", "--%s needs a file name", flag)
		f.FailIf(f.Has("output") && wholefile.SameTarget(path, f.Text("output")), "--%s and --output name the same file", flag)
	}
}
