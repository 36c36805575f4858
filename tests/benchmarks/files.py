"""Large charts, and files past the limits."""

from tests.benchmarks.timing import medians, megabytes, program, seconds
from tests.content.test_reading import ALIASES

TOO_MUCH = {
    "aliases": ALIASES,
    "nesting": "[" * 1_000_000,
    "values": "[" + "1," * 900_000 + "]",
    "size": "#" * 50_000_000,
}


def charts(folder):
    ours = program("campaign", "--home", folder)
    for rows in (10, 1000, 10_000):
        source = folder / "big.csv"
        source.write_text(
            f"d{rows},Result\n" + "".join(f"{n + 1},Row number {n}\n" for n in range(rows))
        )
        commands = [*ours, "chart", "import", source, "--force"], [*ours, "roll", "big"]
        for name, command, taken in zip(
            ("import", "roll"), commands, medians(*commands, runs=3), strict=True
        ):
            yield f"{name}, {rows:,} rows: {taken:.2f} s, {megabytes(command):.0f} MB"
    for name, text in TOO_MUCH.items():
        (folder / "bad.yaml").write_text(text)
        command = [*ours, "scenario", "check", folder / "bad.yaml"]
        yield f"refusing {name}: {seconds(command, check=False):.2f} s, {megabytes(command):.0f} MB"
