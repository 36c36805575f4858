"""YAML text to a tree of nodes.

PyYAML only tokenises here. It never builds a value, so `No`, `3:1` and `08` stay as written and no
tag can run code. Nesting and aliases are counted as they are read, before anything is expanded.
"""

import re
from contextlib import suppress

import yaml

from campaign.content.files.faults import BrokenFile, Fault
from campaign.content.parsing.nodes import Node
from campaign.rules.wording.names import bare

MOST_DEPTH = 50
MOST_VALUES = 200_000
MOST_LETTERS = 10_000_000
TOO_DEEP = f"This is nested over {MOST_DEPTH} levels deep. Flatten it."

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_SMART = re.compile(r"[“„][^“”„\n]*[”“]|‘[^‘\n]*?’(?= *(?:[,:#}\]]|$))", re.M)
_WHOLLY_SMART = re.compile(r"[“„”]([^“”„]*)[”“]|[‘’]([^‘]*)’")
# Inside smart quotes, YAML's own punctuation hides as private characters until it has been parsed.
_HIDE = {ord(char): 0xF0000 + ord(char) for char in ",:#{}[]?"}
_SHOW = {hidden: char for char, hidden in _HIDE.items()}
_BULLET = re.compile(r"^( *)[–—•] ", re.M)
_TAB_INDENT = re.compile(r"^ *\t[ \t]*[^\s#]", re.M)
_NUMBER_AS_COMMENT = re.compile(r" +#[0-9]")


def _tidied(text: str) -> str:
    """Letter for letter, so that a position in this is one in the text."""
    # The C and Python loaders disagree about the tabs that remain.
    text = _BULLET.sub(r"\1- ", text.replace("\t", " "))
    return _SMART.sub(lambda found: found[0].translate(_HIDE), text)


def span_of(text: str, key: str) -> tuple[int, int] | None:
    """Where a top-level key's one value is written, less any anchor. None if it cannot be found."""
    opens = (
        yaml.BlockMappingStartToken,
        yaml.BlockSequenceStartToken,
        yaml.FlowMappingStartToken,
        yaml.FlowSequenceStartToken,
    )
    closes = (yaml.BlockEndToken, yaml.FlowMappingEndToken, yaml.FlowSequenceEndToken)
    depth, is_key, found = 0, False, False
    with suppress(yaml.YAMLError):
        for token in yaml.scan(_tidied(text), yaml.BaseLoader):
            depth += isinstance(token, opens) - isinstance(token, closes)
            if isinstance(token, yaml.KeyToken | yaml.ValueToken):
                is_key = isinstance(token, yaml.KeyToken)
            elif depth == 1 and isinstance(token, yaml.ScalarToken | yaml.AliasToken):
                if is_key:
                    found = bare(token.value) == key
                elif found:
                    assert token.start_mark and token.end_mark
                    start, end = token.start_mark.index, token.end_mark.index
                    return start, start + len(text[start:end].rstrip())
    return None


def compose(text: str, file: str) -> Node:
    if found := _TAB_INDENT.search(text):
        line = text.count("\n", 0, found.start()) + 1
        message = "This line is indented with a tab. Indent with spaces."
        raise BrokenFile(Fault(file, line, found[0].index("\t") + 1, message))
    composer = _Composer(_tidied(text), file)
    try:
        return composer.document()
    except yaml.YAMLError as error:
        raise BrokenFile(_syntax_fault(error, composer.lines, file)) from None


class _Composer:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.lines = text.split("\n")
        self.events = yaml.parse(text, Loader=_LOADER)
        self.anchors: dict[str, Node] = {}
        self.values = self.letters = 0

    def document(self) -> Node:
        roots = [
            self.node(next(self.events), 0)
            for event in self.events
            if isinstance(event, yaml.DocumentStartEvent) and self.count(event, 1, 0, 0)
        ]
        roots = [root for root in roots if not root.empty]
        if len(roots) > 1:
            message = "A second document starts here. Remove the --- line, or use two files."
            raise BrokenFile(Fault(self.file, roots[1].line, roots[1].column, message))
        return roots[0] if roots else Node(1, 1, "", plain=True)

    def refuse(self, event: yaml.Event, message: str) -> BrokenFile:
        return BrokenFile(Fault(self.file, *_position(event), message))

    def count(self, event: yaml.Event, values: int, letters: int, depth: int) -> bool:
        self.values += values
        self.letters += letters
        if depth > MOST_DEPTH:
            raise self.refuse(event, TOO_DEEP)
        if self.values > MOST_VALUES or self.letters > MOST_LETTERS:
            raise self.refuse(
                event,
                f"The file is over the limit of {MOST_VALUES:,} values or {MOST_LETTERS:,} "
                "characters, counting each alias in full. Split it, or use fewer aliases.",
            )
        return True

    def node(self, event: yaml.Event, depth: int) -> Node:
        anchor = getattr(event, "anchor", None)
        if isinstance(event, yaml.AliasEvent):
            if anchor not in self.anchors:
                raise self.refuse(
                    event,
                    f"No &{anchor} is finished above this. If it is text, put quotes round it.",
                )
            values, letters, height = self.anchors[anchor].weight
            self.count(event, values, letters, depth + height)
            return self.anchors[anchor]
        if getattr(event, "tag", None) not in (None, "tag:yaml.org,2002:str"):
            raise self.refuse(
                event, "A ! starts a tag, and tags are not read. Put quotes round text."
            )
        node = Node(*_position(event))
        if isinstance(event, yaml.ScalarEvent):
            self.scalar(node, event)
            self.count(event, 1, len(event.value), depth)
        else:
            self.count(event, 1, 0, depth + 1)
            self.collection(node, event, depth + 1)
        if anchor:
            self.anchors[anchor] = node
        return node

    def scalar(self, node: Node, event: yaml.ScalarEvent) -> None:
        text, end = event.value, event.end_mark
        node.plain = not event.style
        if not text.isascii():
            text = text.translate(_SHOW)
            if node.plain and (found := _WHOLLY_SMART.fullmatch(text)):
                text, node.plain = found[1] or found[2] or "", False
        if node.plain and end and end.line < len(self.lines):
            node.cut_by_comment = bool(_NUMBER_AS_COMMENT.match(self.lines[end.line], end.column))
        node.text, node.weight = text, (1, len(text), 0)

    def collection(self, node: Node, start: yaml.Event, depth: int) -> None:
        children = []
        values, letters = self.values, self.letters
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(event, depth))
        if isinstance(start, yaml.MappingStartEvent):
            node.pairs = list(zip(children[::2], children[1::2], strict=True))
        else:
            node.items = children
        node.flow = bool(getattr(start, "flow_style", False))
        height = max((child.weight[2] for child in children), default=0)
        node.weight = (self.values - values + 1, self.letters - letters, height + 1)


def _position(event: yaml.Event) -> tuple[int, int]:
    mark = event.start_mark
    return (mark.line + 1, mark.column + 1) if mark else (1, 1)


def _syntax_fault(error: yaml.YAMLError, lines: list[str], file: str) -> Fault:
    said = f"{getattr(error, 'context', '')} {getattr(error, 'problem', '')}"
    mark, began = getattr(error, "problem_mark", None), getattr(error, "context_mark", None)
    line = lines[mark.line] if mark and mark.line < len(lines) else ""
    if "nesting" in said:
        advice = TOO_DEEP
    elif "quoted scalar" in said and "escape" not in said:
        mark, advice = began, "A quote opens here and never closes. Add the closing quote."
    elif "escape" in said:
        advice = "A backslash is special inside double quotes. Use single quotes round this text."
    elif "flow" in said:
        mark = began or mark
        advice = "Something is wrong inside these brackets. Close each [ and {, put a comma "
        advice += "between items, and put quotes round any text that has , : ? or brackets."
    elif "simple key" in said:
        mark, advice = began, "This line needs a colon and a space after its key, like turns: 8."
    elif "mapping values" in said and line[: mark.column if mark else 0].count(": "):
        advice = "This text has a colon in it. Put quotes round this text."
    elif "mapping values" in said:
        advice = "This key does not fit here. Line it up with the keys beside it, and check that "
        advice += "the line above has a space after its colon."
    elif "block" in said and mark and not line[: mark.column].strip():
        advice = "This line does not line up. Indent it with spaces to match the lines beside it."
    else:
        advice = "This cannot be read as it stands. Put quotes round this text."
    return Fault(file, mark.line + 1 if mark else 1, mark.column + 1 if mark else 1, advice)
