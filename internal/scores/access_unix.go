//go:build unix

package scores

import "syscall"

func checkWritable(path string) error {
	const readAndWrite = 4 | 2 // R_OK and W_OK
	return syscall.Access(path, readAndWrite)
}
