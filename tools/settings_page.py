#!/usr/bin/env python3
"""Write the configuration file's man page, taking its keys from the commented example."""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-")
    return r"\&" + re.sub(r"[^ -~]", lambda other: rf"\[u{ord(other[0]):04X}]", text)


def keys_of(example: str) -> Iterator[str]:
    comments: list[str] = []
    for line in example.splitlines():
        if line.startswith("#"):
            comments.append(escaped(line[1:].strip()))
            continue
        if line.startswith("["):
            yield f".SS {line}"
        elif line.startswith(";"):
            yield from (".TP", rf"\fB{escaped(line[1:])}\fP", *comments)
        comments = []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("template", "example", "output"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()
    keys = "\n".join(keys_of(arguments.example.read_text(encoding="utf-8")))
    page = arguments.template.read_text(encoding="utf-8").replace("@KEYS@", keys)
    arguments.output.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main()
