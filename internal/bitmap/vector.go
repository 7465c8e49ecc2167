package bitmap

import (
	"image"
	"math"
)

// A Vector is a place in a picture, or the way from one to another, in pixels and their fractions.
type Vector struct{ X, Y float64 }

// VectorTo returns the place of a pixel.
func VectorTo(p image.Point) Vector { return Vector{float64(p.X), float64(p.Y)} }

// Plus adds another vector.
func (v Vector) Plus(w Vector) Vector { return Vector{v.X + w.X, v.Y + w.Y} }

// Minus subtracts another vector.
func (v Vector) Minus(w Vector) Vector { return Vector{v.X - w.X, v.Y - w.Y} }

// Times scales the vector.
func (v Vector) Times(f float64) Vector { return Vector{v.X * f, v.Y * f} }

// Cross returns the cross product.
func (v Vector) Cross(w Vector) float64 { return v.X*w.Y - v.Y*w.X }

// Length returns the vector's length.
func (v Vector) Length() float64 { return math.Sqrt(v.X*v.X + v.Y*v.Y) }

// Normal returns the vector of length 1 at a right angle to this.
func (v Vector) Normal() Vector { return Vector{-v.Y, v.X}.Times(1 / v.Length()) }

// Toward returns the place that lies a share of the way to another.
func (v Vector) Toward(w Vector, share float64) Vector { return v.Plus(w.Minus(v).Times(share)) }

// Pixel returns the nearest pixel.
func (v Vector) Pixel() image.Point {
	return image.Pt(int(math.Floor(v.X+0.5)), int(math.Floor(v.Y+0.5)))
}
