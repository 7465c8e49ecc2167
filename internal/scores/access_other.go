//go:build !unix

package scores

import "os"

// checkWritable may open the file, since only POSIX ties a lock to the whole process.
func checkWritable(path string) error {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		return err
	}
	f, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return f.Close()
}
