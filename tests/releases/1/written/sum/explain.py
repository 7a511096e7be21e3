import json
import sys

request = json.load(sys.stdin)
assert request["format"] == 1 and request["problem"] and request["counterexamples"]
for case in request["cases"]:
    assert {"group", "name", "visible", "input", "expected", "verdict", "answer"} <= set(case)
example = {"input": "-7 1\n", "expected": "-6\n", "note": "A note.", "text": "A drawing.",
           "svg": '<svg xmlns="http://www.w3.org/2000/svg"/>'}
finding = {"code": "drops-sign", "message": "The sign is lost.", "counterexamples": [example]}
print(json.dumps({"format": 1, "findings": [finding]}))
