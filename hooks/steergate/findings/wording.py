"""Pieces of messages and hints."""

from collections.abc import Iterable


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def command(*words: str) -> str:
    """A command that is safe to paste, whatever the paths in it hold."""
    return " ".join(map(_shell_word, words))


def _shell_word(word: str) -> str:
    """A report would escape what is not printable, so the shell's own escapes spell it instead."""
    if word.isprintable() and "##" not in word:
        import shlex  # most runs have no hint to give

        return shlex.quote(word)
    pieces = []
    for char in word:
        if char.isprintable() and char not in "\\'#":
            pieces.append(char)
        else:
            errors = "surrogateescape" if "\udc80" <= char <= "\udcff" else "surrogatepass"
            pieces += [f"\\{byte:03o}" for byte in char.encode("utf-8", errors)]
    return f"$'{''.join(pieces)}'"


def git_add(*paths: str) -> str:
    return command("git", "add", *(f"./{path}" if path.startswith(("-", ":")) else path for path in paths))
