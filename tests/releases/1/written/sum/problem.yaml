format: 1
title: The sum
statement: statement.md
limits: {time: 2s, wall: 6s, memory: 128MiB, output: 1MiB, scratch: 8MiB, processes: 16, total: 5m}
time_factors: {python: 2}
languages: [c, python]
compare: lines
ignore_case: false
tolerance: {absolute: 0.001}
leniency: {penalty: 10%, allow: [extra-output, exit-status]}
reference: solution.py
validator: validate.py
explainer: [python3, explain.py]
counterexamples: true
attachments: [statement.md]
groups:
  - name: samples
    visible: true
    cases:
      - {name: first, input: 3 4, expected: "7", hint: Add the two numbers.}
  - name: small
    points: 40
    scoring: per-case
    requires: [samples]
    cases: cases/small.yaml
    generator: generate.py
  - name: negative
    points: 60
    hint: A number may be below zero.
    cases:
      - {input: -5 2}
      - {input: -1 -1, validate: false}
  - name: untidy
    advisory: true
    cases:
      - {input: "1   2", expected: "3\n", verbatim: true}
