"""The Python end of runtime.js."""

import builtins
import json
import math
import sys
from collections import namedtuple

import library

# An answer is cut off after so many items in a list, or this deep.
MOST_ITEMS, DEEPEST = 200_000, 6
NOT_FINITE = {"inf": "Infinity", "-inf": "-Infinity", "nan": "NaN"}

record_types = {}
record_fields = {}
answers = []
unfinished_line = ""
is_muted = True


def connect(print_line, call_javascript):
    global send_line, call_back
    send_line, call_back = print_line, call_javascript


def print_(*values, sep=" ", end="\n", file=None, flush=False):
    global unfinished_line
    if is_muted:
        return
    *lines, unfinished_line = (unfinished_line + sep.join(map(str, values)) + end).split("\n")
    for line in lines:
        send_line(line)


def flush():
    if unfinished_line:
        print_()


def input_(prompt=""):
    raise EOFError("there is no keyboard here, so use the function's arguments")


builtins.print, builtins.input = print_, input_


def record_type(fields):
    """A named tuple, so that a point has .x and .y, and can be unpacked too."""
    if fields not in record_types:
        record_types[fields] = namedtuple("Point" if fields == "x y" else "Record", fields.split())
        record_fields[record_types[fields]] = fields.split()
    return record_types[fields]


def javascript_function(index):
    def call(*args):
        answer, error = decoded(call_back(index, json.dumps(plain(args))))
        if error:
            raise TypeError(error)
        return answer

    return call


def untagged(value):
    if type(value) is list:
        return [untagged(part) if type(part) in (list, dict) else part for part in value]
    if "fields" in value:
        return record_type(value["fields"])(*untagged(value["values"]))
    if "float" in value:
        return float(value["float"])
    return javascript_function(value["function"])


def decoded(text):
    value = json.loads(text)
    return untagged(value) if "{" in text else value


def plain(value, depth=0):
    kind = type(value)
    if value is None or kind is bool or kind is int:
        return value
    if kind is float:
        return value if math.isfinite(value) else {"$float": NOT_FINITE[repr(value)]}
    if kind is str:
        return value[:400]
    if depth > DEEPEST:
        return "…"
    if kind in record_fields:
        value = dict(zip(record_fields[kind], value))
    elif hasattr(value, "x") and hasattr(value, "y"):
        value = {"x": value.x, "y": value.y}
    if isinstance(value, dict):
        return {str(key): plain(part, depth + 1) for key, part in value.items()}
    if not isinstance(value, (list, tuple, set, range)):
        return repr(value)[:400]
    return [plain(part, depth + 1) for part in value] if len(value) <= MOST_ITEMS else "…"


def compile_code(text, helpers):
    global code, scope
    scope = dict(library.BUILTINS, Point=record_type("x y"))
    for names, helper in decoded(helpers):
        if type(helper) is str:
            exec(helper, scope)
            helper = scope[names[0]]
        for name in names:
            scope[name] = helper
    code = compile(text, "your_code.py", "exec")
    # What the helpers import is theirs. The learner's code must import it too, as it would anywhere.
    scope = {name: value for name, value in scope.items() if type(value) is not type(sys)}


def load(names, muted):
    global declared, is_muted
    is_muted = muted
    own = dict(scope, __name__="__main__")
    exec(code, own)
    found = [own[name] for name in json.loads(names) if callable(own.get(name))]
    declared = found[0] if found else None
    return bool(found)


def call_all(calls, is_test, muted):
    global is_muted
    is_muted = muted
    function, add = declared, answers.append
    for args in decoded(calls):
        answer = function(*args)
        if answer is not True and answer is not False:
            is_truth = is_test and answer is not None and type(answer) is not str
            answer = bool(answer) if is_truth else plain(answer)
        add(answer)


def answers_so_far():
    flush()
    text = json.dumps(answers)
    answers.clear()
    return text
