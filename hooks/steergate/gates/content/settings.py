"""The settings of the content gate."""

from typing import Annotated, Literal, NamedTuple

from steergate.toolkit.settings import Count, Needs, Path, Patterns, Regexes

_FORBIDS = Needs("forbid", "deny-list", "deny-list-env")
_MATCHES = Needs("require", *_FORBIDS.keys)


class Settings(NamedTuple):
    paths: Annotated[Patterns | None, "The files to search, by default the steering files."] = None
    skip_symlinks: Annotated[bool, "Leave out files that match only through a symlink.", Needs("paths")] = False
    view: Annotated[Literal["raw", "no-code", "prose"], "Which part of the text is searched.", _MATCHES] = "raw"
    require: Annotated[Regexes, "Each of these must match."] = ()
    forbid: Annotated[Regexes, "None of these may match."] = ()
    at_most: Annotated[Count, "This many forbidden matches in a file pass.", _FORBIDS] = 0
    once_per_file: Annotated[bool, "Report only the first forbidden match in a file.", _FORBIDS] = False
    allow: Annotated[Regexes, "A line that matches one of these is excused.", _FORBIDS] = ()
    deny_list: Annotated[Path | None, "A file of more forbidden patterns: a label, a tab and a regex a line."] = None
    deny_list_env: Annotated[str | None, "An environment variable that names such a file."] = None
    level: Annotated[
        Literal["secret", "confidential", "internal"] | None, "With secret, a match is never printed.", _FORBIDS
    ] = None
