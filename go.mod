module mazebot

go 1.26.8

require (
	github.com/fogleman/gg v1.3.0
	golang.org/x/image v0.48.0
	golang.org/x/text v0.44.0
	pgregory.net/rapid v1.3.0
)

require github.com/golang/freetype v0.0.0-20170609003504-e2365dfdc4a0 // indirect
