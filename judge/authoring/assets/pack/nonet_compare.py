"""Compares an output with the expected one, by the same rules as Nonet."""

from __future__ import annotations

import re
from typing import Any

BLANKS = " \t\n\v\f\r"
WORD = re.compile(r"[^ \t-\r]+")
NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?")
Rules = dict[str, Any]


def fold(text: str, rules: Rules) -> str:
    """Only the letters from A to Z have a case."""
    return re.sub("[A-Z]+", lambda big: big[0].lower(), text) if rules.get("ignore_case") else text


def normal(text: str, comparison: str) -> str:
    if comparison == "exact":
        return text
    if comparison == "tokens":
        return " ".join(WORD.findall(text))
    lines = [line.rstrip(BLANKS) for line in text.split("\n")]
    if comparison == "ignore-spaces":
        lines = [" ".join(WORD.findall(line)) for line in lines]
    return "\n".join(lines).rstrip("\n")


def is_close(given: str, wanted: str, tolerance: dict[str, float]) -> bool:
    if given == wanted or not (NUMBER.fullmatch(given) and NUMBER.fullmatch(wanted)):
        return given == wanted
    error = abs(float(given) - float(wanted))
    return (error <= tolerance.get("absolute", -1) or
            "relative" in tolerance and error <= tolerance["relative"] * abs(float(wanted)))


def matches(output: str, expected: str, rules: Rules) -> bool:
    comparison = rules["compare"]
    given, wanted = (normal(fold(text, rules), comparison) for text in (output, expected))
    if given == wanted or (comparison == "ignore-spaces" and
                           given.replace(" ", "") == wanted.replace(" ", "")):
        return True
    return ("tolerance" in rules and WORD.sub("x", given) == WORD.sub("x", wanted) and
            all(is_close(one, other, rules["tolerance"])
                for one, other in zip(WORD.findall(given), WORD.findall(wanted))))


def transcript_parts(transcript: str) -> list[str]:
    """What the program prints before each typed line, and after the last one."""
    parts = re.split(r"(?<![\\\[])\[\[.*\]\][ \t]*\n", transcript)
    return [part.replace("\\[[", "[[") for part in parts]


def matches_transcript(output: str, transcript: str, rules: Rules) -> bool:
    """A prompt may end with one space or none."""
    parts = transcript_parts(transcript)
    printed = "".join(parts)
    if matches(output, printed, rules) or rules["compare"] == "exact":
        return matches(output, printed, rules)
    changed = pending = ""
    for index, part in enumerate(parts[:-1]):
        pending += part
        prompt = pending.rstrip(" ")
        if not prompt or prompt[-1] in BLANKS:
            continue
        ends = [mark.end() for mark in re.finditer(r"[^ \t-\r]", output)]
        size = (ends + [len(output)])[min(len("".join(WORD.findall(prompt))) - 1, len(ends))]
        changed, output = changed + output[:size], output[size:]
        rest = "".join(parts[index + 1:])
        extra = len(output) - len(output.lstrip(" ")) - (len(rest) - len(rest.lstrip(" ")))
        if extra in (0, 1):
            changed, output = changed + pending[len(prompt):], output[extra:]
        pending = ""
    return matches(changed + output, printed, rules)


def missing_part(output: str, case: dict[str, Any], rules: Rules) -> str:
    """The first text or pattern that the output should have, and does not; or ""."""
    text = re.sub("\r\n?", "\n", output)
    text += "\n" if text and not text.endswith("\n") else ""
    flags = re.MULTILINE | re.ASCII | (re.IGNORECASE if rules.get("ignore_case") else 0)
    for pattern in case.get("expected_regex", []):
        if not re.search(pattern.replace(r"\z", r"\Z"), text, flags):
            return f"something that matches the pattern {pattern}"
    for part in case.get("expected_contains", []):
        if fold(part, rules) not in fold(text, rules):
            return f'something that contains "{part}"'
    return ""


def shape_of(line: str) -> str:
    return re.sub(r"\d+", "0", "".join(WORD.findall(re.sub(r"[-.](?=\d)", "", line)))).lower()


def without_prompts(turns: list[str], line_count: int, answers: list[str]) -> list[str]:
    """Two readings of an output: without its unfinished prompts, and also without whole lines.

    The program waited for input after each turn but the last. It got `line_count` lines.
    """
    shapes = {shape_of(line) for answer in answers for line in answer.splitlines()}
    prompts = set()
    with_lines = without_lines = ""
    for index, turn in enumerate(turns[:-1]):
        *lines, unfinished = turn.split("\n")
        for line in lines:
            with_lines += line + "\n"
            shape = shape_of(line)
            if shape not in shapes and (index < line_count or shape in prompts):
                prompts.add(shape)
            else:
                without_lines += line + "\n"
        if unfinished.strip() and shape_of(unfinished) in shapes:
            with_lines += unfinished
            without_lines += unfinished
    return [with_lines + turns[-1], without_lines + turns[-1]]
