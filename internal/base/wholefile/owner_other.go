//go:build !unix

package wholefile

import (
	"io/fs"
	"os"
)

func canReplace(*os.File, fs.FileInfo) bool { return true }
