# After a change, `nonet verify .` checks it all.
format: 1

# An output folder keeps the grades of one id. If you copy this problem, give the copy a new id.
id: ID-OF-THIS-PROBLEM
title: Steps
statement: statement.md
reference: steps.py  # supplies the answer of any case that gives none

# A program may ask for its input in any words. All else that it prints must be right.
prompts: ignore

groups:
  - name: samples
    visible: true  # students see these cases; all others are hidden
    cases:
      - name: two
        transcript: |  # what is typed stands between [[ and ]]
          Height: [[2]]
           #
          ##

  - name: heights
    points: 70
    cases: [{input: 1}, {input: 5}, {input: 8}]

  - name: asks-again
    points: 30
    hint: What if the first height is not from 1 to 8?
    cases: [{input: "0\n9\n3"}, {input: "-1\n4"}]
