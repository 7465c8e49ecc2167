package render

// TiledMargin lets a test find a maze's cells in its PNG.
var TiledMargin = TiledScene.margin
