// Rewrites the everyday Python that MicroPython cannot read. Every line keeps its number.

import { parser } from "@lezer/python";

/** @import { SyntaxNode } from "@lezer/common" */

/** @type {Record<string, string | undefined>} */
const DISPLAYS = { ArrayExpression: "_list", TupleExpression: "_tuple", SetExpression: "_set" };
const GENERICS = /^(list|tuple|dict|set)$/;

/** Whether it is assigned to, and not read. @param {SyntaxNode} node @returns {boolean} */
function isTarget(node) {
  const parent = /** @type {SyntaxNode} */ (node.parent);
  if (DISPLAYS[parent.name]) return isTarget(parent);
  const last = (/** @type {string} */ name) =>
    parent.getChildren(name).findLast(({ from }) => from < node.from)?.from ?? -1;
  const isAssigned = parent.getChildren("AssignOp").some(({ from }) => from > node.from);
  return (parent.name === "AssignStatement" && isAssigned) || last("for") > last("in");
}

/** Code that was copied from a page or a class may be indented as a whole, or with other spaces.
 * @param {string} code
 */
function tidied(code) {
  const spaced = code.replace(/^\ufeff/, "").replaceAll("\u00a0", " ");
  const margin = /^[ \t]*(?=[^\s#])/m.exec(spaced)?.[0];
  return margin ? spaced.replace(new RegExp(`^${margin}`, "gm"), "") : spaced;
}

/** The names that it uses are in library.py. @param {string} typed */
export function forMicroPython(typed) {
  const code = tidied(typed);
  const text = (/** @type {SyntaxNode} */ { from, to }) => code.slice(from, to);
  /** @type {[from: number, to: number, insert: string][]} */
  const edits = [];
  /** @param {string} name @param {number} from @param {number} to */
  const wrap = (name, from, to, trim = 0) =>
    edits.push(
      [from, from + trim, ` ${name}(`.slice(/\w/.test(code[from - 1] ?? "") ? 0 : 1)],
      [to - trim, to, ")"],
    );

  parser.parse(code).iterate({
    enter({ node, name, from, to }) {
      const [first, second] = [node.firstChild, node.firstChild?.nextSibling];
      const display = DISPLAYS[name];
      // [*a, b]
      if (display && node.getChild("*") && !isTarget(node)) wrap(display, from, to, 1);
      // return *a, b
      if (name === "ReturnStatement" && second && node.getChild("*"))
        wrap("_tuple", second.from, to);
      // point[::-1], and list[float] outside a hint
      if (name === "MemberExpression" && first && second?.name === "Subscript" && !isTarget(node)) {
        const hasStep = second.getChild("Slice")?.getChildren(":").length === 2;
        if (hasStep || GENERICS.test(text(first))) wrap("_subscriptable", from, first.to);
      }
      // type Point = …
      if (name === "TypeDefinition")
        edits.push([from, from + code.slice(from).search(/(?<=^type\s+)\S/), ""]);
      // The fields of a dataclass, since MicroPython drops hints.
      if (name === "ClassDefinition") {
        const fields = (node.getChild("Body")?.getChildren("AssignStatement") ?? [])
          .filter((field) => field.getChild("TypeDef"))
          .map((field) => /** @type {SyntaxNode} */ (field.firstChild));
        const names = JSON.stringify(fields.map(text));
        if (fields.length > 0) edits.push([fields[0].from, fields[0].from, `_fields = ${names}; `]);
      }
    },
  });
  let [rewritten, done] = ["", 0];
  for (const [from, to, insert] of edits.sort((p, q) => p[0] - q[0] || p[1] - q[1])) {
    rewritten += code.slice(done, from) + insert;
    done = to;
  }
  return rewritten + code.slice(done);
}
