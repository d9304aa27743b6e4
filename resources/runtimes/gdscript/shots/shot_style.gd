## The designer's settings for a conversation camera, for one picture's shape. A lens is given as the tangent of half
## its vertical field of view.

## The seconds of a usual shot.
var pace: float
## From 0, for loose shots over the shoulder, to 1, for tight close-ups.
var closeness: float
## From 0, to follow every move and creep in, to 1, to move only when it must.
var stillness: float
## The factor by which the designer's lenses are wider than the textbook's.
var lens_factor: float
## How far a lens may open where there is no room to stand back.
var widest: float
## The factor by which a single shows more than the textbook's.
var looseness: float
var aspect: float
## The metres that the eye keeps from everything.
var clearance: float
