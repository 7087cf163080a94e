// The types of the public interface. The build turns them into .d.ts files.

/** A point or direction in the plane.
 * @typedef {[x: number, y: number]} Vec2
 */

/** A vector as an argument: a list with a number for each dimension, or an object such as a p5.Vector.
 * @typedef {ArrayLike<number> | { x: number, y: number, z?: number }} VectorLike
 */

/** A polygon's vertices: `[[x, y], …]`, `[{ x, y }, …]`, or `[x, y, x, y, …]` in an array or typed array.
 * A list of such rings, as in GeoJSON, gives holes and islands.
 * @typedef {(ArrayLike<number> & Iterable<number>) | readonly VectorLike[] | readonly Ring[]} Points
 */

/** One of a polygon's rings.
 * @typedef {readonly VectorLike[]} Ring
 */

/** Vertices as an argument.
 * @typedef {Points | ArrayLike<number> | readonly (readonly Ring[])[]} PointsLike
 */

/** A single point.
 * @typedef {{ type: "point", x: number, y: number }} Point
 */

/** A disc of radius `r` about `x, y`.
 * @typedef {{ type: "circle", x: number, y: number, r: number }} Circle
 */

/**
 * @typedef {object} Rect The rectangle from `x, y` to `x + w, y + h`.
 * @property {"rect"} type
 * @property {number} x
 * @property {number} y
 * @property {number} w A negative width extends backwards.
 * @property {number} h A negative height extends backwards.
 * @property {number} [angle] Radians about the centre, in the sense of canvas `rotate()`.
 */

/** A segment.
 * @typedef {{ type: "line", x1: number, y1: number, x2: number, y2: number }} Line
 */

/** A polygon: concave, flat or self-crossing (filled even-odd), and wound either way.
 * @template {PointsLike} [P=Points]
 * @typedef {{ type: "polygon", points: P }} Polygon
 */

/**
 * @typedef {object} Ellipse An ellipse about `x, y`.
 * @property {"ellipse"} type
 * @property {number} x
 * @property {number} y
 * @property {number} rx The radius along x, before turning.
 * @property {number} ry The radius along y, before turning.
 * @property {number} [angle] Radians about the centre, in the sense of canvas `rotate()`.
 */

/** A filled, closed shape. Other properties on the object are ignored.
 * @typedef {Point | Circle | Rect | Line | Polygon | Ellipse} Shape
 */

/** A shape as an argument.
 * @typedef {Shape | Polygon<PointsLike> | { type: "circle", x: number, y: number, radius: number }
 *   | { type: "rect", x: number, y: number, width: number, height: number, angle?: number }} ShapeLike
 */

/** A turn about the origin, in radians, and then a move.
 * @typedef {{ x?: number, y?: number, angle?: number }} Transform
 */

/**
 * @typedef {object} ClosestPoints
 * @property {number} distance 0 exactly when the shapes overlap.
 * @property {Vec2} a The point of the first shape.
 * @property {Vec2} b The point of the second. On a hit, both are one point common to the shapes.
 */

/**
 * @typedef {object} Contact
 * @property {number} depth Moving `b` by `normal * depth` leaves the shapes just touching.
 * @property {Vec2} normal Of length 1, from `a` to `b`.
 * @property {Vec2} point A point in both shapes.
 */

/**
 * @typedef {object} Impact
 * @property {number} time The share of the move done, from 0 to 1; 0 if they overlap already.
 * @property {Vec2} point Where they touch.
 * @property {Vec2} normal Of length 1, from `a` to `b`.
 */

/**
 * @typedef {object} Filter Which shapes a shape can meet, as 32 bits each.
 * @property {number} layer The layers that it is on. 1 unless given.
 * @property {number} mask Those that it looks for. All unless given.
 */

/** The shape of a space that is nearest. `a` is on the shape that was asked about.
 * @typedef {ClosestPoints & { id: number }} Nearest
 */

/** Where a ray or a mover meets a shape of a space. The normal points at that shape.
 * @typedef {Impact & { id: number }} Hit
 */

/** What a mover does when it meets something.
 * @typedef {"slide" | "bounce" | "stop"} Response
 */

/**
 * @typedef {object} Movement
 * @property {Vec2} offset How far the shape gets.
 * @property {Hit[]} hits What pushed it out, turned it or stopped it, in order.
 */

/** A method of stepping motion, of order 1, 1, 2, 4 and 2.
 * @typedef {"euler" | "semi-implicit-euler" | "rk2" | "rk4" | "verlet"} Integrator
 */

/**
 * @typedef {object} WorldSettings The laws of a world.
 * @property {Integrator} [integrator] `"verlet"` unless given.
 * @property {number} [G] Bodies attract each other where it is above 0. 0 unless given.
 * @property {VectorLike} [gravity] An acceleration that every body feels.
 * @property {{ min: VectorLike, max: VectorLike } | null} [bounds] Walls, which always bounce.
 * @property {"bounce" | "merge" | "report"} [on_collision] `"report"` lets bodies pass through. `"bounce"` unless given.
 * @property {number} [restitution] The share of its closing speed that a bounce gives back, from 0 to 1. 1 unless given.
 * @property {number} [drag] Every body feels an acceleration of minus this times its velocity. 0 unless given.
 */

/** A copy of the options in force.
 * @template {2 | 3} [D=2 | 3]
 * @typedef {Required<WorldSettings> & { dimensions: D, gravity: Vector<D>, bounds: { min: Vector<D>, max: Vector<D> } | null }} Settings
 */

/** A world's laws and its number of dimensions, which is 2 unless given.
 * @template {2 | 3} [D=2 | 3]
 * @typedef {WorldSettings & { dimensions?: D }} WorldOptions
 */

/** A vector of a world in `D` dimensions. It passes for a Vec2 unless the world may have 3.
 * @template D
 * @typedef {0 extends 1 & D ? Vec2 & number[] : [D] extends [2] ? Vec2 : number[]} Vector
 */

/**
 * @typedef {object} BodyOptions
 * @property {VectorLike} position Its centre.
 * @property {VectorLike} [velocity] At rest unless given.
 * @property {number} [radius] 1 unless given.
 * @property {number} [mass] Above 0. 1 unless given.
 * @property {VectorLike} [force] A force on this body alone, constant through a step.
 * @property {boolean} [fixed] A fixed body pulls and blocks but never moves.
 * @property {number | null} [restitution] From 0 to 1. A meeting takes the larger of those given, or else the world's.
 */

/** A copy of a body's state.
 * @typedef {{ position: number[], velocity: number[], radius: number, mass: number, force: number[], fixed: boolean, restitution?: number }} Body
 */

/**
 * @typedef {object} SpringOptions
 * @property {number} [stiffness] Force for each unit of stretch. 1 unless given.
 * @property {number} [length] At rest. The present distance unless given.
 * @property {number} [damping] Force for each unit of the speed at which it stretches. 0 unless given.
 */

/** A copy of a spring, with the ids of its bodies.
 * @typedef {{ a: number, b: number } & Required<SpringOptions>} Spring
 */

/**
 * @typedef {object} ObstacleOptions
 * @property {number | null} [restitution] As a body's, but above 1 it makes a bumper.
 * @property {boolean} [sensor] A sensor only reports that a body has begun to touch it.
 * @property {VectorLike} [velocity] It moves steadily, and nothing stops it.
 */

/** A copy of an obstacle.
 * @typedef {{ shape: Shape, velocity: Vec2, sensor: boolean, restitution?: number }} Obstacle
 */

/** A world as plain data. docs/saving.md has the other fields.
 * @typedef {object} SavedWorld
 * @property {number} version
 * @property {2 | 3} dimensions
 * @property {Required<WorldSettings>} settings
 * @property {number} time
 * @property {(Body & { id: number })[]} bodies
 * @property {(Spring & { id: number })[]} springs
 * @property {(Obstacle & { id: number })[]} obstacles
 */

/**
 * @template [D=2 | 3]
 * @typedef {object} Collision
 * @property {number} a The lower id.
 * @property {number | null} b The higher id, or `null` for a wall or an obstacle.
 * @property {number} [obstacle] Its id, if it is with one.
 * @property {number} time World time.
 * @property {Vector<D>} point Where they touched.
 * @property {Vector<D>} normal Of length 1, pointing away from `a`.
 */

/**
 * @typedef {object} Stats What a step did.
 * @property {number} impacts The bounces and mergers that it worked out.
 * @property {number} contacts The contacts that it left: of a body with another, a wall or a side of an obstacle.
 * @property {number} lost_time The longest that any body stood still because the step ran out of work.
 */

/**
 * @typedef {object} PaintStyle Colours are `[red, green, blue]` and perhaps alpha, each from 0 to 255.
 * @property {number} [scale] Canvas pixels to a unit of the world. 1 unless given.
 * @property {ArrayLike<number>} [background]
 * @property {ArrayLike<number>} [color]
 * @property {ArrayLike<number>} [hit_color] A body takes it when it collides, and fades back.
 */

/** Rows of red, green, blue and alpha, as in an ImageData.
 * @typedef {{ data: Uint8ClampedArray, width: number, height: number }} Pixels
 */

/** A canvas 2D context, or anything else that takes pixels.
 * @typedef {{ canvas: { width: number, height: number }, putImageData(image: Pixels, x: number, y: number): void,
 *   createImageData?(width: number, height: number): Pixels }} PaintTarget
 */

export {};
