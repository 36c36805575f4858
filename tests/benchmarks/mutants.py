"""How many small faults the tests notice: python -m tests.benchmarks.mutants --seed N

It needs the `mutants` extra, and works on a copy of the tree. Places are drawn evenly, and then
one of cosmic-ray's changes at each, so that the eleven changes to a `+` count as one place.
Given PATHS, only those tests are used.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click
from cosmic_ray import plugins
from cosmic_ray.ast import ast_nodes, get_ast
from cosmic_ray.mutating import mutate_code
from coverage import CoverageData

ROOT = Path(__file__).parents[2]
TARGETS = ("rules/**/*.py", "generator/*.py", "web/auth.py", "web/api.py", "web/app.py")
# Whether `is` does the work of `==` is an accident of the interpreter.
BY_IDENTITY = re.compile(r"ComparisonOperator_(?!Is)\w+_Is(Not)?$")
FIRST_WAVE, MOST_SECONDS = 40, 600


class Mutant(NamedTuple):
    file: str
    line: int
    operator: str
    occurrence: int
    in_a_function: bool


def ancestors(node):
    while node.parent:
        yield node.parent, node
        node = node.parent


def is_a_type(node):
    return any(
        (parent.type in ("tfpdef", "annassign", "funcdef"))
        and child.get_previous_sibling() in (("->",) if parent.type == "funcdef" else (":",))
        for parent, child in ancestors(node)
    )


def draw(tree, seed, size):
    kinds = {name: plugins.get_operator(name) for name in sorted(plugins.operator_names())}
    operators = {
        n: k() for n, k in kinds.items() if not k.arguments() and not BY_IDENTITY.search(n)
    }
    places = defaultdict(list)
    for path in sorted(path for target in TARGETS for path in tree.glob(f"campaign/{target}")):
        file, nodes = (
            path.relative_to(tree).as_posix(),
            [*ast_nodes(get_ast(path.read_text("utf-8")))],
        )
        for name, operator in operators.items():
            found = ((node, span) for node in nodes for span in operator.mutation_positions(node))
            for occurrence, (node, span) in enumerate(found):
                if not is_a_type(node):
                    inside = any(
                        p.type == "funcdef" and c.type == "suite" for p, c in ancestors(node)
                    )
                    places[file, span].append(Mutant(file, span[0][0], name, occurrence, inside))
    random = Random(seed)
    drawn = (random.choice(places[place]) for place in random.sample(sorted(places), len(places)))
    return [*islice((each for each in drawn if compiles(tree, each)), size)]


def mutated(tree, mutant):
    sound = (tree / mutant.file).read_text("utf-8")
    return mutate_code(sound, plugins.get_operator(mutant.operator)(), mutant.occurrence)


def compiles(tree, mutant):
    """A `not` before a walrus does not, and killing it would prove nothing."""
    try:
        compile(mutated(tree, mutant), mutant.file, "exec")
    except SyntaxError:
        return False
    return True


def pytest(tree, *words, **more):
    env = os.environ | {"PYTHONPATH": str(tree), "PYTHONDONTWRITEBYTECODE": ""}
    command = [sys.executable, "-m", "pytest", "-m", "not browser", *words]
    return subprocess.run(command, cwd=tree, env=env, text=True, check=False, **more)


def measure(tree, jobs, paths):
    """Copy the tree, and note which tests run each line."""
    shutil.copytree(ROOT, tree, ignore=shutil.ignore_patterns(".*", "__pycache__"))
    packages = [f"--cov=campaign/{each}" for each in ("rules", "generator", "web")]
    pytest(tree, *packages, "--cov-context=test", "--cov-report=", f"-n{jobs}", *paths)
    failed = tree / ".pytest_cache/v/cache/lastfailed"
    # A test that fails anyway would kill every mutant.
    failing = json.loads(failed.read_bytes()) if failed.exists() else {}
    listed = pytest(tree, "--collect-only", *paths, capture_output=True).stdout.splitlines()
    passing = [each for each in listed if "::" in each and each not in failing]
    (tree / "passing.json").write_text(json.dumps(passing))


def tests_of(tree, mutant):
    """Those that run its line, nearest in name first. Any test may depend on a constant."""
    tests = set(json.loads((tree / "passing.json").read_bytes()))
    if mutant.in_a_function:
        data = CoverageData(str(tree / ".coverage"))
        data.read()
        contexts = data.contexts_by_lineno(str(tree / mutant.file))[mutant.line]
        tests &= {each.rpartition("|")[0] for each in contexts}
    words = Path(mutant.file).with_suffix("").parts[1:]
    return sorted(tests, key=lambda test: (-sum(word in test for word in words), test))


def fails(tree, tests):
    (tree / "chosen.txt").write_text("\n".join(tests))
    try:
        done = pytest(
            tree, "-x", "--tb=no", "@chosen.txt", capture_output=True, timeout=MOST_SECONDS
        )
    except subprocess.TimeoutExpired:
        return True
    if "ERROR: not found" in done.stderr and "error" not in done.stdout:
        raise click.ClickException(done.stderr)
    return done.returncode != 0


def try_out(tree, mutant, tests):
    """Whether the tests kill it, and the line as it was changed."""
    path = tree / mutant.file
    sound, changed = path.read_text("utf-8"), mutated(tree, mutant)

    def write(text):
        path.write_text(text, "utf-8")
        # Python would trust these if the size and the second were the same.
        for compiled in path.parent.glob(f"__pycache__/{path.stem}.*"):
            compiled.unlink()

    write(changed)
    try:
        waves = filter(None, (tests[:FIRST_WAVE], tests[FIRST_WAVE:]))
        return any(fails(tree, each) for each in waves), changed.splitlines()[mutant.line - 1]
    finally:
        write(sound)


@click.command(help=__doc__)
@click.option("--seed", type=int, required=True)
@click.option("--size", default=60, help="How many mutants.")
@click.option("--jobs", default="auto", help="Processes for the first run of every test.")
@click.option("--keep", type=Path, help="Keep the measured copy here, or use the one that is here.")
@click.argument("paths", nargs=-1)
def main(seed, size, jobs, keep, paths):
    with TemporaryDirectory() as folder:
        tree, kills = (keep or Path(folder, "tree")).resolve(), 0
        if not tree.exists():
            measure(tree, jobs, paths)
        for mutant in draw(tree, seed, size):
            tests = tests_of(tree, mutant)
            killed, line = try_out(tree, mutant, tests)
            kills += killed
            verdict = "killed  " if killed else "SURVIVED"
            how = f"{mutant.operator.removeprefix('core/')}, {len(tests)} tests"
            click.echo(f"{verdict} {mutant.file}:{mutant.line} ({how}): {line.strip()}")
        click.echo(f"{kills} of {size} killed: {kills / size:.0%}")


if __name__ == "__main__":
    main()
