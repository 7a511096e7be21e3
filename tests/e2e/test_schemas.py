"""The JSON Schemas of our YAML files, against the bundled files and against the readers."""

import json
import re

import jsonschema
import pytest
import yaml

from harness import ROOT

SCHEMAS = {path.name: json.loads(path.read_text()) for path in (ROOT / "schemas").iterdir()}
BUNDLED = {"problem": ["testcases/*/problem.yaml", "testcases/*/template/problem.yaml",
                       "judge/authoring/assets/templates/*/problem.yaml"],
           "cases": ["testcases/*/cases/*.yaml"], "languages": ["configs/languages.yaml"],
           "course": ["configs/course.yaml"], "contest": ["configs/contest.yaml"],
           "term": ["configs/term.yaml"]}
COMMANDS = {"problem": ["verify", "file.yaml"], "languages": ["doctor", "--languages", "file.yaml"],
            "course": ["grade", "sudoku-checker", "ada.py", "--course", "file.yaml"],
            "contest": ["serve", "file.yaml", "--data", "data", "--listen", "127.0.0.1:0"]}
COMMANDS["term"] = COMMANDS["contest"]
GROUPS = "groups: [{name: a, cases: [{expected: 1}]}]"
CASE = "groups: [{name: a, cases: [{expected: 1, %s}]}]"


class EditorLoader(yaml.CSafeLoader):
    """Editors leave a date as text."""


EditorLoader.add_constructor("tag:yaml.org,2002:timestamp", EditorLoader.construct_yaml_str)


def faults(kind, text):
    schema = SCHEMAS[f"{kind}.schema.json"]
    resolver = jsonschema.RefResolver(f"{kind}.schema.json", schema, store=SCHEMAS)
    validator = jsonschema.Draft7Validator(schema, resolver=resolver)
    return [error.message for error in validator.iter_errors(yaml.load(text, EditorLoader))]


def complaint(workdir, kind, text):
    workdir.write("file.yaml", text)
    workdir.write("ada.py", "")
    return workdir.nonet(*COMMANDS[kind], status=2, timeout=30).stderr


def key_sets(part):
    """The keys of each map that a schema describes."""
    if isinstance(part, dict) and part.get("additionalProperties") is False:
        yield frozenset(part["properties"])
    if isinstance(part, (dict, list)):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from key_sets(inner)


def test_each_schema_is_one():
    for schema in SCHEMAS.values():
        jsonschema.Draft7Validator.check_schema(schema)


@pytest.mark.parametrize("kind", BUNDLED)
def test_the_bundled_files_are_valid(kind):
    for pattern in BUNDLED[kind]:
        paths = list(ROOT.glob(pattern))
        assert paths, pattern
        for path in paths:
            assert faults(kind, path.read_text()) == [], path


# Each has a place for an unknown key, in one of the maps of its format.
@pytest.mark.parametrize("kind, documents", {
    "problem": ["%s", *(f"{key}: {{%s}}\n{GROUPS}"
                        for key in ("limits", "tolerance", "leniency", "checker")),
                "groups: [{name: a, build: {%s}}]", "groups: [{name: a, tests: {%s}}]",
                "groups: [{name: a, tests: {framework: pytest, files: ada.py, list: [{%s}]}}]",
                "groups: [{%s}]", f"rubric: [{{%s}}]\n{GROUPS}", CASE, CASE % "files: {a: {%s}}"],
    "languages": ["%s", "languages: {c: {%s}}", "languages: {c: {compile_limits: {%s}}}",
                  "languages: {c: {crashes: [{%s}]}}", "languages: {c: {retry: {%s}}}"],
    "input": [f"input: [{{a: {{{start}, %s}}}}]\n{GROUPS}" for start in (
        "letters: a", "count: 1", "rows: 1, letters: a", "rows: 1", "permutation: 1", "tree: 1",
        "graph: 1")] + [f"input: [{{repeat: 1, %s}}]\n{GROUPS}"],
    "term": ["assignments: []\n%s", "assignments: [{%s}]"],
    "course": ["%s", "late: {%s}", "banned: {%s}"],
    "contest": ["%s", *("duration: 1h\n" + rest for rest in (
        "limits: {%s}", "problems: [{%s}]", "problems: [sudoku-checker]\nteams: [{%s}]"))]}.items())
def test_a_schema_has_exactly_the_keys_that_its_reader_takes(workdir, kind, documents):
    taken = set()
    for document in documents:
        text = document % "zzzzzzzzzzzz: 1"
        reader = "problem" if kind == "input" else kind
        assert faults(reader, text)
        listed = re.search(r'unknown key "z+"; use (.*)', complaint(workdir, reader, text))
        taken.add(frozenset(re.split(", | or ", listed[1])))
    names = [kind, "cases"] if kind == "problem" else [kind]
    assert taken == {keys for name in names for keys in key_sets(SCHEMAS[f"{name}.schema.json"])}


@pytest.mark.parametrize("kind, text", [
    *(("problem", f"{line}\n{GROUPS}") for line in [
        "format: 2", "limits: {time: 2}", "limits: {memory: 1 parsec}", "limits: {processes: 0}",
        "compare: fuzzy", "tolerance: -1", "leniency: {allow: [typos]}", "reference: []",
        "leniency: {allow: letter-case, penalty: 10}", "time_factors: {java: 1000}"]),
    ("problem", "title: No groups"), ("problem", "groups: []"), ("problem", "groups: [{name: a}]"),
    *(("problem", CASE % keys) for keys in [
        "input: 1, input_file: ada.py", "input: [1]", "exit_status: 256", "keep: maybe"]),
    ("languages", "languages: {c: {entry: magic}}"), ("languages", "languages: {c: {run: a b}}"),
    ("languages", "languages: {c: {host_paths: [opt]}}"),
    ("course", "deadline: Friday"), ("course", "late: {grace: 1h}"), ("course", "late: never"),
    ("term", "roster: a\nassignments: [{id: a.b, problem: a}]"), ("term", "assignments: []"),
    ("contest", "duration: 1h"), ("contest", "duration: 1h\nscoring: golf\nproblems: [heavy-coin]"),
    ("contest", "duration: 1h\nproblems: [{path: heavy-coin, color: red}]")])
def test_a_mistake_is_found_by_the_schema_and_by_the_reader(workdir, kind, text):
    assert faults(kind, text)
    assert "file.yaml" in complaint(workdir, kind, text)
