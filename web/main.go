// Web builds satpuzzle's web page, which is a single HTML file that needs no server:
//
//	go run ./web -o satpuzzle.html
package main

import (
	"flag"
	"fmt"
	"io"
	"os"

	"github.com/satpuzzle/satpuzzle/internal/base/wholefile"
)

func main() {
	output := flag.String("o", "satpuzzle.html", "write the page to this `file`")
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	if err := writePage(*output); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func writePage(path string) error {
	file, err := wholefile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	page, err := build()
	if err != nil {
		return err
	}
	if _, err := io.WriteString(file, page); err != nil {
		return err
	}
	return file.Commit()
}
