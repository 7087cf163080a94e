// The tutorial's tests by name. Looking them up in the whole API would keep all of it in a bundle.

export {
  circle_circle,
  circle_rect,
  line_circle,
  line_line,
  line_point,
  line_rect,
  point_circle,
  point_point,
  point_rect,
  poly_circle,
  poly_line,
  poly_point,
  poly_poly,
  poly_rect,
  rect_rect,
  tri_point,
} from "../../index.js";
