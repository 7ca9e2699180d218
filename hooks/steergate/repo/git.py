"""Start git and read what it prints."""

import os
import subprocess
import sys
from contextlib import suppress
from functools import cached_property

from steergate.repo import paths
from steergate.repo.errors import CannotRun, Unreadable
from steergate.repo.limits import MAX_FILE_BYTES

# Never take a lock, fetch a missing object, or start a file-system monitor.
_READ_ONLY = {"GIT_OPTIONAL_LOCKS": "0", "GIT_NO_LAZY_FETCH": "1"}
_OPTIONS = ("-c", "core.fsmonitor=false", "-c", "diff.autoRefreshIndex=false")
_PIPE_BYTES = 1 << 20  # the most that Linux usually allows
_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
_PATHSPEC_VARIABLES = ("GIT_LITERAL_PATHSPECS", "GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS")


def find_root(start: str) -> str | None:
    """The work tree that holds `start`."""
    root = _nearest_repository(start)
    # Git is asked only when variables name the work tree: in a linked worktree's hook it gives the current folder.
    if "GIT_DIR" in os.environ and (root is None or "GIT_WORK_TREE" in os.environ) and root == _nearest_repository("."):
        named = Git(os.getcwd()).answer("rev-parse", "--show-toplevel")
        work_tree = os.path.realpath(paths.to_os(named)) if named else None
        if work_tree and os.path.join(os.path.realpath(start), "").startswith(os.path.join(work_tree, "")):
            return work_tree
    return root


def _nearest_repository(start: str) -> str | None:
    folder = os.path.realpath(start)
    while not (os.path.exists(f"{folder}/.git/HEAD") or os.path.isfile(f"{folder}/.git")):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    return folder


def _program() -> str:
    """Git's absolute path. For a bare name, Windows looks in the checked repository first."""
    for folder in os.get_exec_path():
        program = os.path.join(folder.strip('"'), "git.exe" if os.name == "nt" else "git")
        if os.path.isabs(program) and os.path.isfile(program) and os.access(program, os.X_OK):
            return program
    raise CannotRun("cannot find git; install it or put it on PATH")


def too_large(size: int) -> Unreadable:
    return Unreadable("file/too-large", f"the file is {size:,} bytes, and the limit is {MAX_FILE_BYTES:,}")


def _failure(stderr: bytes) -> str:
    lines = [line.strip() for line in stderr.decode("utf-8", "replace").splitlines()]
    reason = next((line for line in lines if not line.startswith("warning:")), "no reason given")
    remedy = next((line for line in lines if line.startswith("git config ")), None)  # as for safe.directory
    return f"{reason}; git suggests: {remedy}" if remedy else reason


class Running:
    """A git command that runs while Python does other work."""

    def __init__(self, process: subprocess.Popen[bytes], command: str) -> None:
        self._process = process
        self._command = command

    def is_busy(self) -> bool:
        return self._process.poll() is None

    @cached_property
    def _printed(self) -> tuple[bytes, bytes]:
        return self._process.communicate()

    def output(self) -> str:
        out, err = self._printed
        if self._process.returncode:
            raise CannotRun(f"git {self._command} failed: {_failure(err)}")
        return out.decode("utf-8", "surrogateescape")

    def fields(self) -> list[str]:
        return self.output().split("\0")[:-1]


class Git:
    """Git at one root. `inherit` keeps the environment variables that tell a hook which index is being committed."""

    def __init__(self, root: str, *, inherit: bool = True) -> None:
        self.root = root
        self._env = {**os.environ, **_READ_ONLY}
        for variable in _PATHSPEC_VARIABLES if inherit else _PATHSPEC_VARIABLES + _REPOSITORY_VARIABLES:
            self._env.pop(variable, None)
        for variable in ("GIT_DIR", "GIT_WORK_TREE"):  # relative to our working folder, but git runs in the root
            if os.path.exists(self._env.get(variable, "")):
                self._env[variable] = os.path.abspath(self._env[variable])
        self._program = _program()
        self._started: list[subprocess.Popen[bytes]] = []
        self._objects: subprocess.Popen[bytes] | None = None
        self._objects_owner = 0

    def _spawn(self, *args: str) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            process = subprocess.Popen(
                (self._program, *_OPTIONS, *args),
                cwd=self.root,
                env=self._env,
                stdin=pipe,
                stdout=pipe,
                stderr=pipe,
            )
        except OSError as error:
            raise CannotRun(f"cannot start {self._program}: {error.strerror}") from error
        self._started.append(process)
        return process

    def start(self, *args: str) -> Running:
        process = self._spawn(*args)
        if sys.platform == "linux" and process.stdout:  # so that git finishes a long listing while Python imports
            import fcntl

            with suppress(OSError):
                fcntl.fcntl(process.stdout, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
        return Running(process, args[0])

    def answer(self, *args: str) -> str | None:
        """The output, or None when git fails."""
        running = self.start(*args)
        try:
            return running.output().strip()
        except CannotRun:
            return None

    def commit(self, revision: str) -> str | None:
        return self.answer("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")

    def check_access(self) -> None:
        """Raises git's own reason if it refuses the repository. Other commands then fail with misleading messages."""
        self.start("rev-parse", "--git-dir").output()

    @cached_property
    def filtered(self) -> set[str]:
        """Tracked files with a `filter` attribute, as with git-crypt or LFS. Their objects do not hold their text."""
        return set(self.start("ls-files", "-z", "--", ":(exclude,attr:!filter)", ":(exclude,attr:-filter)").fields())

    @cached_property
    def omitted(self) -> set[str]:
        """Tracked files that a sparse checkout may leave out."""
        return {line[2:] for line in self.start("ls-files", "-t", "-z").fields() if line[0] == "S"}

    def _fetch(self, name: str) -> tuple[int, bytes] | None:
        """An object's size and, within the limit, its bytes. One process serves every request."""
        if self._objects is None or self._objects_owner != os.getpid():  # a forked process needs its own
            self._objects, self._objects_owner = self._spawn("cat-file", "--batch"), os.getpid()
        requests, replies = self._objects.stdin, self._objects.stdout
        assert requests is not None
        assert replies is not None
        requests.write(name.encode("utf-8", "surrogateescape") + b"\n")
        requests.flush()
        header = replies.readline().split()
        if not header:  # git gives up on an object that a partial clone has not fetched
            self._objects = None
        if len(header) != 3 or not header[2].isdigit():
            return None
        size = int(header[2])
        if size <= MAX_FILE_BYTES:
            return size, replies.read(size + 1)[:-1]
        for start in range(0, size + 1, MAX_FILE_BYTES):
            replies.read(min(MAX_FILE_BYTES, size + 1 - start))
        return size, b""

    def has_object(self, name: str) -> bool:
        return self._fetch(name) is not None

    def blob(self, object_id: str) -> bytes:
        found = self._fetch(object_id)
        if found is None:
            raise Unreadable("file/unavailable", "the file is not checked out, and this clone has not fetched it")
        if found[0] > MAX_FILE_BYTES:
            raise too_large(found[0])
        return found[1]

    def close(self) -> None:
        for process in self._started:
            if process.returncode is None:
                with process:
                    process.kill()
        self._started.clear()
        self._objects = None
