"""A number with its noun."""


def counted(number: int, noun: str) -> str:
    """For people to read: 1 move, 1,200 pushes."""
    return f"{number:,} {plural(number, noun)}"


def counted_plainly(number: int, noun: str) -> str:
    """For output that a script may read too: 1200 pushes."""
    return f"{number} {plural(number, noun)}"


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else noun + ("es" if noun.endswith("sh") else "s")


def sized(rows: int, cols: int) -> str:
    return f"{cols:,} wide, {rows:,} high"
