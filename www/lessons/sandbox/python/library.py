"""What a school's Python has and MicroPython lacks. syntax.js rewrites code to use the names with a _."""

import builtins
import collections
import functools
import itertools
import math as narrow_math
import operator
import random as narrow_random
import sys


def new_module(name, like=None):
    """Modules that are built in cannot be added to, so these take their place."""
    with open(f"/new_{name}.py", "w") as file:
        file.write(f"__name__ = {name!r}\n" + (f"from {like.__name__} import *" if like else ""))
    sys.modules[name] = __import__(f"new_{name}")
    return sys.modules[name]


def into(module):
    def add(value):
        setattr(module, value.__name__, value)
        return value

    return add


math = new_module("math", narrow_math)


@into(math)
def hypot(x=0, y=0, *more):
    squares = x * x + y * y
    for part in more:
        squares += part * part
    return math.sqrt(squares)


@into(math)
def dist(p, q):
    if len(p) != len(q):
        raise ValueError("both points must have the same number of dimensions")
    return hypot(*[a - b for a, b in zip(p, q)])


@into(math)
def prod(values, start=1):
    return functools.reduce(operator.mul, values, start)


@into(math)
def fsum(values):
    total = lost = 0.0
    for value in values:
        after = total + value
        lost += (total - after) + value if abs(total) >= abs(value) else (value - after) + total
        total = after
    return total + lost


@into(math)
def gcd(*numbers):
    divisor = 0
    for number in numbers:
        while number:
            divisor, number = number, divisor % number
    return abs(divisor)


@into(math)
def isqrt(n):
    if n < 0:
        raise ValueError("isqrt() argument must be nonnegative")
    root = n
    while root * root > n:
        root = (root + n // root) // 2
    return root


math.lcm = lambda *numbers: functools.reduce(lambda a, b: a and b and abs(a * b) // gcd(a, b), numbers, 1)
math.perm = lambda n, k=None: prod(range(1 if k is None else n - k + 1, n + 1))
math.comb = lambda n, k: math.perm(n, k) // math.factorial(k)
math.cbrt = lambda x: math.copysign(abs(x) ** (1 / 3), x)
math.sumprod = lambda p, q: sum(a * b for a, b in zip_(p, q, strict=True))

operator.add = lambda a, b: a + b
operator.sub = lambda a, b: a - b
operator.mul = lambda a, b: a * b
operator.neg = lambda a: -a
operator.itemgetter = lambda *keys: lambda a: a[keys[0]] if len(keys) == 1 else tuple(a[key] for key in keys)


@into(itertools)
def pairwise(items):
    items = list(items)
    return zip(items, items[1:])


@into(itertools)
def product(*pools, repeat=1):
    rows = [()]
    for pool in [list(pool) for pool in pools] * repeat:
        rows = [row + (item,) for row in rows for item in pool]
    return iter(rows)


def choices(items, count, rest):
    if count == 0:
        yield ()
    for i in range(len(items) if count else 0):
        for others in choices(rest(items, i), count - 1, rest):
            yield (items[i],) + others


@into(itertools)
def combinations(items, r):
    return choices(list(items), r, lambda items, i: items[i + 1 :])


@into(itertools)
def permutations(items, r=None):
    items = list(items)
    return choices(items, len(items) if r is None else r, lambda items, i: items[:i] + items[i + 1 :])


@into(itertools)
def zip_longest(*pools, fillvalue=None):
    pools = [list(pool) for pool in pools]
    return zip(*[pool + [fillvalue] * (max(map(len, pools)) - len(pool)) for pool in pools])


@into(functools)
def cache(function):
    known = {}

    def cached(*args):
        if args not in known:
            known[args] = function(*args)
        return known[args]

    return cached


functools.lru_cache = lambda maxsize=128: cache(maxsize) if callable(maxsize) else cache

random = new_module("random", narrow_random)


@into(random)
def sample(items, k):
    items = list(items)
    return [items.pop(random.randrange(len(items))) for _ in range(k)]


@into(random)
def shuffle(items):
    items[:] = sample(items, len(items))


statistics = new_module("statistics")


@into(statistics)
def mean(values):
    values = list(values)
    return sum(values) / len(values)


@into(statistics)
def median(values):
    values = sorted(values)
    return (values[len(values) // 2] + values[(len(values) - 1) // 2]) / 2


class Hint:
    """Stands for any type in a hint, which is never checked."""

    def __getitem__(self, _):
        return self

    def __or__(self, _):
        return self


new_module("__future__").annotations = None
typing = new_module("typing")
typing.__getattr__ = lambda name: Hint()
typing.TYPE_CHECKING = False
typing.TypeVar = lambda *args, **options: Hint()
typing.cast = lambda _, value: value
for name in "Any Callable Dict Iterable List Optional Sequence Set Tuple Union".split():
    setattr(typing, name, Hint())
collections.abc = sys.modules["collections.abc"] = typing


class Fields:
    """The methods of a class whose fields are listed with hints."""

    def __init__(self, *values, **named):
        fields = type(self)._fields
        named.update(zip(fields, values))
        missing = [field for field in fields if field not in named and not hasattr(self, field)]
        if missing or len(values) > len(fields) or any(name not in fields for name in named):
            raise TypeError(f"{type(self).__name__}() takes {', '.join(fields)}")
        for field, value in named.items():
            setattr(self, field, value)
        if hasattr(self, "__post_init__"):
            self.__post_init__()

    def __eq__(self, other):
        return type(self) is type(other) and astuple(self) == astuple(other)

    def __hash__(self):
        return hash(astuple(self))

    def __repr__(self):
        parts = [f"{field}={getattr(self, field)!r}" for field in self._fields]
        return f"{type(self).__name__}({', '.join(parts)})"


@into(typing)
class NamedTuple(Fields):
    def __iter__(self):
        return iter(astuple(self))

    def __getitem__(self, index):
        return astuple(self)[index]

    def __len__(self):
        return len(self._fields)


dataclasses = new_module("dataclasses")


@into(dataclasses)
def astuple(record):
    return tuple(getattr(record, field) for field in record._fields)


@into(dataclasses)
def dataclass(cls=None, **options):
    if cls is None:
        return dataclass
    for method in "__init__", "__eq__", "__hash__", "__repr__":
        if method not in cls.__dict__:
            setattr(cls, method, getattr(Fields, method))
    return cls


class Stepped:
    """A tuple or a string that takes a slice with a step, as a list does."""

    def __init__(self, items):
        self.items = items

    def __getitem__(self, index):
        part = list(self.items)[index]
        if type(index) is not slice:
            return part
        return "".join(part) if type(self.items) is str else tuple(part)


def subscriptable(value):
    if isinstance(value, (tuple, str)):
        return Stepped(value)
    return Hint() if isinstance(value, type) else value


def zip_(*pools, strict=False):
    if strict:
        pools = [list(pool) for pool in pools]
        if len(set(map(len, pools))) > 1:
            raise ValueError("zip() arguments differ in length")
    return builtins.zip(*pools)


BUILTINS = {
    "zip": zip_,
    "sum": lambda values, start=0: sum(values, start),
    "format": lambda value, spec="": ("{:" + spec + "}").format(value),
    "_list": lambda *items: list(items),
    "_tuple": lambda *items: items,
    "_set": lambda *items: set(items),
    "_subscriptable": subscriptable,
}
