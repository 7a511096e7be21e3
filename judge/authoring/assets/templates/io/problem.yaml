# After a change: `nonet gen .` rewrites the generated cases, and `nonet verify .` checks it all.
format: 1

# An output folder keeps the grades of one id. If you copy this problem, give the copy a new id.
id: ID-OF-THIS-PROBLEM
title: The largest number
statement: statement.md
limits: {time: 1s, memory: 256MiB}

# lines ignores blanks at the ends of lines. The others are exact and tokens.
compare: lines

# These format errors cost 10% once, instead of every case.
leniency:
  penalty: 10%
  allow: [extra-output, exit-status]

reference: solution.py  # supplies the answer of any case that has no "expected"

# One entry for each line of the input. Nonet checks every case against it, and makes new ones.
input:
  - {n: 1..100}
  - {numbers: {count: n, each: -1000..1000}}

groups:
  - name: samples
    visible: true  # students see these cases; all others are hidden
    cases:
      - name: example
        input: |
          3
          4 9 2
        expected: "9"

  - name: positive
    points: 60  # earned only if every case of the group passes
    cases: cases/positive.yaml
    generate: 10
    bounds: {numbers: 1..1000}

  - name: negative
    points: 40
    hint: What if every number is below zero?
    cases: cases/negative.yaml
    generate: 10
    bounds: {numbers: -1000..-1}
