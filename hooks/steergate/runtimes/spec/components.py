"""Skills, subagents, commands and rules."""

from typing import Literal, NamedTuple

from steergate.documents.shape import Schema
from steergate.runtimes.spec.evidence import Evidence
from steergate.runtimes.spec.wiring import Hooks

# What a fault costs: nothing, the frontmatter while the body loads, its place in the list that the model gets, the
# whole file, or the runtime's start.
Loss = Literal["nothing", "frontmatter", "listing", "file", "start", "unknown"]


class Dialect(NamedTuple):
    """How a runtime's reading of frontmatter differs from YAML 1.2 between two `---` lines."""

    fences: str = ""  # a regex for the start of the file, whose group is the frontmatter
    bom: bool = True  # False: a byte order mark hides the frontmatter
    duplicates: bool = False  # of a key that is set twice, the last value counts
    unique_keys: tuple[str, ...] = ()  # the exceptions to `duplicates`
    requote: str = ""  # after a failed parse, the group `value` of each line that matches is quoted
    repairs_types: bool = False  # the repair is also tried when a needed value parses as a list or a mapping
    repairs_blocks: bool = True  # False: the lines of a `|` or `>` block are left alone
    tabs: bool = False  # that repair also turns leading tabs into spaces
    scans_lines: bool = False  # unless YAML gives a name and a description, both are read as plain lines
    takes_single_lines: bool = False  # after a failed parse, each `key: value` line is read by itself
    indented_quotes: bool = False  # the further lines of a quoted value must be indented
    keys_after_quotes: bool = False  # a second `key: value` may follow quotes or brackets on their line
    loose_flags: bool = False  # yes, on, 1 and "true" are true as well
    toml_1_1: bool = False
    requotes_as_block: bool = False  # the repair makes a block of the value, so it may continue on indented lines
    repairs_bytes: bool = False  # a byte order mark prevents the repair, and turning CRLF into LF counts as one
    oddity: str = ""  # a regex for files whose reading is not modelled
    is_yaml: bool = True  # False: no line makes it fail


class Frontmatter(NamedTuple):
    """What a runtime needs of a file's frontmatter, and what each fault costs."""

    dialect: Dialect = Dialect()
    absent: Loss = "nothing"
    broken: Loss = "unknown"
    broken_after_repair: Loss | None = None  # where a repair that fails costs more than none
    required: tuple[str, ...] = ()  # keys without which the file is dropped
    needed_to_list: tuple[str, ...] = ()  # keys without which only a person can start it
    expected: tuple[str, ...] = ()  # keys without which it loads, but the model cannot tell when to use it
    coerces: bool = False  # a number or a boolean passes as text
    blank_passes: bool = False  # a required value may be empty
    description_characters: int | None = None  # the model gets no more of it
    more_description: str = ""  # a key whose text is added to the description
    least_body_characters: int = 0  # with less text below the frontmatter, the file is dropped
    off_key: str = ""  # when true, the file is turned off on purpose
    on_key: str = ""  # the same, when false
    off_when_all: tuple[tuple[str, object], ...] = ()  # with all these keys and values, nobody can start it
    manual_when: tuple[tuple[str, object], ...] = ()  # only a person can start it. The first key that is set decides
    types: Schema | None = None
    mismatch: Loss = "file"  # the cost of a value that does not fit `types`
    other_format_keys: tuple[str, ...] = ()  # a file with one of these keys follows rules that are not modelled
    as_documented: tuple[str, ...] = ()  # keys whose values the vendor's docs write without the quotes that YAML needs
    hooks: Hooks | None = None  # it may hold hooks, and a fault in them can drop the file


class Naming(NamedTuple):
    """How things are named, and what happens when two have one name."""

    key: str = ""  # the frontmatter key that holds the name; without it, the folder or file names the thing
    keeps: Literal["all", "first", "last", "any"] = "all"  # in the order of `folders`. any: it varies
    nearest_wins: bool = False  # with `any`: it varies only within one project folder
    first_in_folder: bool = False  # within one folder the first is kept, whatever `keeps` says
    hides_plugins: bool = False  # a project's thing also takes the place of a plugin's
    ignored: str = ""  # a regex for the part of a name that does not tell two names apart
    reserved: tuple[str, ...] = ()  # the runtime's own thing of this name is kept
    odd: str = ""  # a regex for the names of files and folders whose fate is not modelled


class SkillKeys(NamedTuple):
    """The keys of the runtime's settings that change which skills load."""

    folders: tuple[str, ...] = ()  # each lists more folders
    folders_apply_below: bool = False  # also in a session that starts in a subfolder
    from_settings_folder: bool = False  # those start at the settings file's folder, and not at the start folder
    enabled: str = ""  # false turns all skills off
    listed: str = ""  # false keeps all skills from the model
    disabled: str = ""  # lists names
    permissions: tuple[str, ...] = ()  # each maps patterns of tools, and of skills, to an action. The last wins
    overrides: str = ""  # maps names to on, name-only, user-invocable-only or off


class Sidecar(NamedTuple):
    """A YAML file in a skill's folder that only this runtime reads. A fault voids that file, and the skill loads."""

    path: str
    types: Schema
    implicit_key: str  # when false, only a person can start the skill
    products_key: str  # lists who the skill is for


class Skills(NamedTuple):
    evidence: Evidence
    folders: tuple[str, ...]
    frontmatter: Frontmatter = Frontmatter()
    in_plugin: Frontmatter | None = None  # where a plugin's skills need more
    naming: Naming = Naming()
    depth: int | None = None  # the most folders between the skills folder and SKILL.md
    start_folders: tuple[str, ...] = ()  # those of `folders` that are read only in the start folder, not above it
    root_only: bool = False  # it reads `folders` only at the root, wherever it starts
    loose_in: tuple[str, ...] = ()  # those of `folders` in which a Markdown file can be a skill by itself
    loose_below: tuple[str, ...] = ()  # the same, for their subfolders
    follows_linked_file: bool = True
    skips_dot_folders: bool = False
    dot_folders_in: tuple[str, ...] = ()  # the exceptions to that
    skipped_folders: tuple[str, ...] = ()
    ignore_files: tuple[str, ...] = ()  # in the skills folder, with patterns as in .gitignore
    stops_at_skill: bool = False  # it does not look for skills inside a skill
    needs_own_folder: bool = False  # a SKILL.md directly in the skills folder is skipped
    file_bytes: int | None = None
    reserved_folders: tuple[str, ...] = ()
    manual_key: str = ""  # when true, only a person can start the skill, and the model is not told of it
    patterns_key: str = ""  # with it, the skill is offered only once a matching file is read
    sidecar: Sidecar | None = None
    keys: SkillKeys = SkillKeys()
    hides_commands: bool = False  # a skill takes the place of a command of its name
    yields_in_plugin: bool = False  # there it is the other way round, if the model may start the command
    lists_descriptions: bool = True  # False: the model gets only names
    listing_characters: int | None = None  # about how much of the skills' descriptions the model gets
    listing_shortens: bool = False  # beyond that, long descriptions are cut. Otherwise some skills keep only a name
    listing_skills: int | None = None  # about how many skills fit, where the rest are left out altogether


class Modes(NamedTuple):
    """A key that chooses when a rule loads."""

    key: str
    values: tuple[str, ...]
    for_patterns: str  # the value that needs patterns


class Activation(NamedTuple):
    """When a rule loads."""

    patterns_key: str = ""  # it loads for files that match these globs
    always_when: tuple[tuple[str, object], ...] = ()  # a key and a value with which it always loads
    always_by_default: bool = True  # with no patterns, and no value under a key of `always_when`
    splits_commas: bool = True  # one string may hold several patterns
    dot_slash: bool = True  # False: a pattern that starts with ./ never matches
    match_all: tuple[str, ...] = ()  # patterns that count as none
    off_when: tuple[tuple[str, str], ...] = ()  # a key, and a regex for the values that keep it from this client
    other_key: str = ""  # is read where `patterns_key` is absent
    modes: Modes | None = None


class Conversion(NamedTuple):
    """Which of another runtime's commands a runtime can turn into its own. Each needs a description."""

    unsupported: str  # a regex for what the body may not hold
    always_bytes: int  # of description and body. Between the two, the length of the name decides
    never_bytes: int


class PathForm(NamedTuple):
    """A runtime's own way to name a file of the project in a rule or a command."""

    pattern: str  # its group is the path
    is_link: bool = False  # the path is escaped as in a Markdown link
    is_like_import: bool = False  # it is written as an `@import` is


# It needs a dot or a slash, and ends before the sentence's punctuation.
AT_PATH = PathForm(r"(?<![^\s(*])@(?=(?:[\w-]|\\ )*+[./][\w./])((?:[\w./-]|\\ )*[\w/])", is_like_import=True)
AT_BRACES = PathForm(r"@\{([^{}\n]++)\}")


class Format(NamedTuple):
    """One kind of file in a runtime's folders."""

    kind: Literal["subagent", "command", "rule", "output style"]
    evidence: Evidence
    folders: tuple[str, ...]
    suffix: str = ".md"
    frontmatter: Frontmatter = Frontmatter()
    other_suffixes: tuple[str, ...] = ()
    naming: Naming = Naming()
    activation: Activation = Activation()
    found_in: Literal["lineage", "start", "root", "root and start"] = (
        "lineage"  # lineage: each folder from the root to the start
    )
    recursive: bool = True
    follows_links: bool = True
    follows_linked_folders: bool = True
    any_case: bool = False  # of the suffix
    real_suffixes: frozenset[str] | None = None  # the target of a symlink must have one of these
    skipped_prefixes: tuple[str, ...] = ()  # file names that the runtime skips on purpose
    mistaken: tuple[str, ...] = ()  # suffixes that people use here and the runtime skips
    foreign: tuple[tuple[str, str], ...] = ()  # a key of another format, and this format's own
    keys: tuple[str, ...] = ("description", "name")  # by which frontmatter of this format is recognised
    skills_key: str = ""  # lists skills that are loaded with it
    path_forms: tuple[PathForm, ...] = ()
    body_characters: int | None = None
    folders_key: str = ""  # the setting that lists more folders, from the settings file's own
    hosts_skills: bool = False  # a subfolder with a SKILL.md is a skill, and its other files are not read
    conversion: Conversion | None = None  # they are written for another runtime, so to skip one is no loss
    borrowed: bool = False  # these are another runtime's folders, which this one reads too
