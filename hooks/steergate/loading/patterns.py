"""The path patterns of rules, against the files that exist."""

import re

from steergate.loading import components
from steergate.loading.inventory import Inventory, Part
from steergate.repo import paths
from steergate.repo.globs import Glob, Globs, expanded


class Patterns:
    def __init__(self, inventory: Inventory) -> None:
        self._library = inventory.library
        self._tree = inventory.tree
        self._known: dict[tuple[str, str], bool] = {}

    def of(self, rule: Part) -> list[tuple[str, int]]:
        """The patterns that attach a rule, each with its line. A rule that always loads has none."""
        activation, judgement = rule.folder.format.activation, components.judge_part(self._library, rule)
        if components.always_loads(activation, judgement):
            return []
        written = components.written_patterns(activation, judgement.fields)
        return [(pattern.strip("\"'"), line) for pattern, line in written if not pattern.startswith("!")]

    def dead(self, rule: Part) -> list[tuple[str, int]]:
        return [(pattern, line) for pattern, line in self.of(rule) if not self._matches(rule, pattern)]

    def never_loads(self, rule: Part) -> bool:
        return bool(self.dead(rule)) and self.dead(rule) == self.of(rule)

    def _matches(self, rule: Part, pattern: str) -> bool:
        if pattern.startswith("./") and not rule.folder.format.activation.dot_slash:
            return False
        if re.search(r"[@+?*!]\(|\\|\s", pattern):  # a syntax that is not modelled counts as matching
            return True
        key = (rule.folder.project, pattern)
        if key not in self._known:
            roots = dict.fromkeys((rule.folder.project, ""))
            self._known[key] = any(self._finds(root, text) for text in expanded(pattern) for root in roots)
        return self._known[key]

    def _finds(self, root: str, pattern: str) -> bool:
        """Read in the most generous way: as gitignore does, in any letter case, and `src/**` as `src`."""
        pattern = pattern.removesuffix("/**") or "**"
        globs, glob = Globs([pattern.lower()]), Glob.parse(pattern)
        base, cut = paths.join(root, glob.base), len(root) + bool(root)
        repository = self._library.repository
        if base != root and (self._tree.resolve(base).links or repository.ignores(base, folder=True)):
            return True
        if repository.ignores(paths.join(root, pattern), folder=True):
            return True
        inside = self._tree.under(base if self._tree.under(base) else root)
        literal = glob.literal.lower()
        return any(literal in path and globs.covers(path[cut:]) for path in map(str.lower, inside))
